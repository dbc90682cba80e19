// At a real table, dice can be typed: a digit presses the face that has it.

import { isBehind, skipAhead } from "./playback.js";
import { whenAnswered } from "./session.js";

let typed = Promise.resolve();

document.addEventListener("keydown", ({ key, target, repeat, ctrlKey, altKey, metaKey }) => {
  if (!/^[1-6]$/.test(key) || repeat || ctrlKey || altKey || metaKey || target.closest("input, select, dialog")) return;
  // The second die's faces are drawn only once the first has been answered.
  typed = typed.then(whenAnswered).then(() => {
    if (isBehind()) skipAhead();
    else document.querySelector(`#bar [aria-keyshortcuts="${key}"]`)?.click();
  });
});
