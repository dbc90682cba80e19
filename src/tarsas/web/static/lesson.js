// A lesson's page: it points at what the coach asks for, and keeps the lesson's place in the address.

import { isBehind, skipAhead } from "./playback.js";
import { ask } from "./session.js";

const FINGER = 44;

const table = document.getElementById("table");
const coach = document.getElementById("coach");
const pointer = document.getElementById("pointer");
let wanted = null;
let asked = null;
let byKeyboard = false;

const inSight = (selector) => [...table.querySelectorAll(selector)].filter((part) => part.getClientRects().length);

function size(control) {
  const box = control.getBoundingClientRect();
  return Math.min(box.width, box.height, FINGER);
}

// A move may have a control on the board and another in the bar. The higher one comes first, unless it is too small.
function wantedControls() {
  const { wantsMove, wantsDraft } = coach.dataset;
  if (!wantsMove && !wantsDraft) return [];
  const what = wantsMove ? `[data-move="${wantsMove}"]` : `[data-draft="${wantsDraft}"]`;
  const top = (control) => control.getBoundingClientRect().top;
  return inSight(`:is(button, [role="button"])${what}`).sort((a, b) => size(b) - size(a) || top(a) - top(b));
}

function mark() {
  for (const old of table.querySelectorAll(".wanted")) old.removeAttribute("aria-describedby");
  for (const old of table.querySelectorAll(".wanted, .talked-about")) old.classList.remove("wanted", "talked-about");
  const controls = isBehind() ? [] : wantedControls();
  const about = isBehind() ? "" : coach.dataset.about;
  const subjects = about ? table.querySelectorAll(about) : [];
  for (const control of controls) {
    control.classList.add("wanted");
    control.setAttribute("aria-describedby", "coach-says");
  }
  for (const subject of subjects) subject.classList.add("talked-about");
  wanted = controls[0] ?? null;
}

// The arrow's tip touches a part of the board from above. A button has an arrow of its own, beside its words.
function point() {
  const box = inSight(".stage svg .wanted")[0]?.getBoundingClientRect();
  pointer.toggleAttribute("hidden", !box);
  if (!box) return;
  pointer.style.setProperty("left", `${(box.left + box.right) / 2}px`);
  pointer.style.setProperty("top", `${box.top}px`);
}

const reveal = (part) => part?.closest("#bar") && part.scrollIntoView({ block: "nearest", inline: "nearest" });

function refresh() {
  mark();
  const { tip, wantsDraft } = coach.dataset;
  const now = isBehind() ? "playing back" : `${tip} ${wantsDraft}`;
  if (now !== asked) {
    asked = now;
    // The address is what a reload and a reconnection start from.
    history.replaceState(null, "", tip === "0" ? location.pathname : `?tip=${tip}`);
    reveal(inSight("#bar .wanted")[0]);
    if (byKeyboard && !isBehind()) carryFocus();
  }
  point();
}

// The control that was used has gone or means something else by now, so the focus moves on to the next.
function carryFocus() {
  const focused = document.activeElement;
  if (focused !== document.body && !focused.closest("#coach, #bar, .stage")) return;
  (wanted ?? coach.querySelector(".choice")).focus({ preventScroll: true });
}

coach.addEventListener("click", (event) => {
  if (event.target.id !== "coach-button" || event.detail > 1) return;
  if (isBehind()) {
    skipAhead();
  } else if (wanted) {
    reveal(wanted);
    wanted.focus({ preventScroll: true });
  } else {
    ask({ do: "next", value: coach.dataset.tip });
  }
});

document.addEventListener("keydown", () => (byKeyboard = true), { capture: true });
document.addEventListener("pointerdown", () => (byKeyboard = false), { capture: true });
table.addEventListener("shown", refresh);
// The arrow follows a control that glides, scrolls or is laid out afresh.
for (const change of ["scroll", "resize", "transitionend", "animationend"]) window.addEventListener(change, point, { capture: true });
// A measured drawing is laid out afresh only once it has learnt its size.
new MutationObserver(point).observe(table.querySelector(".stage"), { subtree: true, attributeFilter: ["data-measured"] });
document.fonts.ready.then(point);
refresh();
