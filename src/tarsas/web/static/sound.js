// A few quiet sounds, made on the spot.

import { setting } from "./settings.js";

// Each note is a pitch in hertz, a start and a length in seconds.
const TUNES = {
  turn: [[659, 0, 0.16], [880, 0.12, 0.3]],
};
const LOUDNESS = 0.07;

let audio = null;
// A browser lets a page make sounds only once it has been touched.
for (const touch of ["pointerup", "keydown"]) document.addEventListener(touch, () => (audio ??= new AudioContext()));

export function play(tune) {
  if (!audio || setting("sound") !== "true") return;
  audio.resume();
  for (const [pitch, start, length] of TUNES[tune]) {
    const at = audio.currentTime + start;
    const note = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
    const fade = new GainNode(audio, { gain: LOUDNESS });
    fade.gain.setValueAtTime(LOUDNESS, at).exponentialRampToValueAtTime(0.001, at + length);
    note.connect(fade).connect(audio.destination);
    note.start(at);
    note.stop(at + length);
  }
}
