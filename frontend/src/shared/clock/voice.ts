// Spoken cues, where the browser has a voice and the athlete wants it.

import { deviceStorage } from "@/shared/storage";
import { isMuted } from "./signal";

const WANTED = "workout-voice";
/** The nearest accents first. */
const LANGUAGES = ["es-uy", "es-ar", "es-419", "es-us", "es-mx", "es"];

export const canSpeak = () => typeof speechSynthesis !== "undefined";
export const wantsVoice = () => deviceStorage.read<boolean>(WANTED) === true;
export const setVoice = (isWanted: boolean) => deviceStorage.write(WANTED, isWanted);

/** An iPhone speaks by itself only after it has spoken once during a tap. */
export function say(words: string) {
  if (!canSpeak() || !wantsVoice() || isMuted()) return;
  // A voice on the phone itself also works with no signal.
  const voices = speechSynthesis.getVoices().filter((it) => it.localService || navigator.onLine);
  const [voice] = LANGUAGES.flatMap((language) =>
    voices.filter(({ lang }) => lang.toLowerCase().replace("_", "-").startsWith(language)),
  ).sort((one, other) => Number(other.localService) - Number(one.localService));
  const utterance = new SpeechSynthesisUtterance(words);
  utterance.lang = voice?.lang ?? "es";
  if (voice) utterance.voice = voice;
  hush();
  speechSynthesis.speak(utterance);
}

export function hush() {
  if (canSpeak() && speechSynthesis.speaking) speechSynthesis.cancel();
}
