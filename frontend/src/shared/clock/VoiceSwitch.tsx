import { useState } from "react";
import { canSpeak, hush, say, setVoice, wantsVoice } from "./voice";

export function VoiceSwitch() {
  const [isOn, setOn] = useState(wantsVoice);
  if (!canSpeak()) return null;

  function toggle() {
    setVoice(!isOn);
    setOn(!isOn);
    if (isOn) hush();
    else say("Voz activada.");
  }

  return (
    <label className="flex min-h-11 cursor-pointer items-center justify-between gap-3 font-medium text-sm">
      Avisos por voz
      <input type="checkbox" className="toggle toggle-primary" checked={isOn} onChange={toggle} />
    </label>
  );
}
