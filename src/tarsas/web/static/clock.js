// Counts down the time for the move in hand, and reminds its player before it runs out.

import { tell } from "./session.js";
import { play } from "./sound.js";

const UNITS = [["day", 86400, 2], ["hour", 3600, 2], ["minute", 60, 2], ["second", 1, 0]];

const clock = document.getElementById("clock");
// By this browser's own time, which need not agree with the server's.
let endsAt;
let remindedOf = null;

function tick() {
  if (clock.hidden) return;
  const left = Math.max(0, (endsAt - Date.now()) / 1000);
  const [unit, size] = UNITS.find(([, seconds, fewest]) => left >= fewest * seconds);
  const words = (unitDisplay) => Math.round(left / size).toLocaleString(document.documentElement.lang, { style: "unit", unit, unitDisplay });
  clock.lastElementChild.textContent = words("short");
  const { reminder, remindAt, deadline } = clock.dataset;
  clock.classList.toggle("pressing", left < remindAt);
  if (reminder && left && left < remindAt && remindedOf !== deadline) {
    remindedOf = deadline;
    tell(reminder.replace("{time}", words("long")));
    play("turn");
  }
}

function set() {
  endsAt = Date.now() + 1000 * clock.dataset.left;
  tick();
}

if (clock) {
  document.addEventListener("patched", ({ detail: id }) => id === "clock" && set());
  setInterval(tick, 1000);
  set();
}
