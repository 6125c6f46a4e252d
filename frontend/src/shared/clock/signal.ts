// Sound and vibration, where the browser has them.

import { deviceStorage } from "@/shared/storage";

const TUNES = {
  tick: [520],
  go: [660],
  start: [1047, 1047, 1047],
  rest: [784, 523],
  time: [880, 880, 1320],
  record: [523, 659, 784, 1047],
};
export type Tune = keyof typeof TUNES;

const NOTE_SECONDS = 0.16;
/** A phone that wakes later than this has missed the moment, and stays quiet. */
export const LATE_MS = 3000;
const MUTED = "workout-muted";

let audio: AudioContext | undefined;
let givingWay: ReturnType<typeof setTimeout> | undefined;

export const isMuted = () => deviceStorage.read<boolean>(MUTED) === true;
export const setMuted = (muted: boolean) => deviceStorage.write(MUTED, muted);

/** Call it from a tap: only then may a page start to play sound. */
export function allowSound() {
  if (isMuted() || typeof AudioContext === "undefined") return;
  audio ??= new AudioContext();
  audio.resume().catch(() => undefined);
}

/** After a reload, or an iPhone's lock, a page is silent until it is tapped. */
export function needsTapForSound() {
  return !isMuted() && typeof AudioContext !== "undefined" && audio?.state !== "running";
}

export function signal(tune: Tune) {
  navigator.vibrate?.(TUNES[tune].flatMap(() => [140, 70]));
  if (!isMuted() && audio) play(audio, tune).catch(() => undefined);
}

async function play(audio: AudioContext, tune: Tune) {
  const askedAt = Date.now();
  ignoreSilentSwitch();
  // An iPhone leaves it interrupted after a lock or a call, and may resume it only at the next tap.
  await audio.resume();
  if (Date.now() - askedAt > LATE_MS) return;
  for (const [index, frequency] of TUNES[tune].entries()) {
    const start = audio.currentTime + index * NOTE_SECONDS;
    const oscillator = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.6, start).exponentialRampToValueAtTime(0.01, start + NOTE_SECONDS);
    oscillator.connect(volume).connect(audio.destination);
    oscillator.start(start);
    oscillator.stop(start + NOTE_SECONDS);
  }
}

/** Only while a tune plays, because an iPhone may pause the athlete's music meanwhile. */
function ignoreSilentSwitch() {
  const { audioSession } = navigator as { audioSession?: { type: "auto" | "playback" } };
  if (!audioSession) return;
  audioSession.type = "playback";
  clearTimeout(givingWay);
  givingWay = setTimeout(() => {
    audioSession.type = "auto";
  }, LATE_MS);
}
