import { Volume2, VolumeX } from "lucide-react";
import { useState } from "react";
import { allowSound, isMuted, setMuted } from "./signal";

export function SoundButton({ className = "" }: { className?: string }) {
  const [muted, showMuted] = useState(isMuted);

  function toggle() {
    setMuted(!muted);
    showMuted(!muted);
    allowSound();
  }

  return (
    <button
      type="button"
      aria-label="Sonido"
      aria-pressed={!muted}
      className={`btn btn-ghost btn-square ${className}`}
      onClick={toggle}
    >
      {muted ? <VolumeX /> : <Volume2 />}
    </button>
  );
}
