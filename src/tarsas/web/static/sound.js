// A few quiet sounds, made on the spot.

import { setting } from "./settings.js";

// Each note is a pitch in hertz, a start and a length in seconds.
const TUNES = {
  turn: [[659, 0, 0.16], [880, 0.12, 0.3]],
  dice: [[180, 0, 0.04], [240, 0.07, 0.04], [200, 0.16, 0.04], [260, 0.22, 0.05]],
  step: [[330, 0, 0.06]],
  card: [[520, 0, 0.05], [700, 0.05, 0.08]],
  coin: [[988, 0, 0.07], [1319, 0.07, 0.25]],
  whistle: [[2093, 0, 0.1], [2093, 0.14, 0.28]],
  cheer: [[523, 0, 0.15], [659, 0.12, 0.15], [784, 0.24, 0.15], [1047, 0.36, 0.5]],
};
TUNES["my-dice"] = TUNES.dice;
const LOUDNESS = 0.07;

let audio = null;
// A browser lets a page make sounds only once it has been touched.
for (const touch of ["pointerup", "keydown"]) document.addEventListener(touch, () => (audio ??= new AudioContext()));

export function play(tune) {
  if (!tune || !audio || setting("sound") !== "true") return;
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
