// A lesson's page: it points at what the coach asks for, and keeps the lesson's place in the address.

import { markDone } from "./lessons.js";
import { isBehind, skipAhead } from "./playback.js";
import { ask } from "./session.js";

const FINGER = 44;
const MARGIN = 12;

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
  const subjects = coach.dataset.about && !isBehind() ? inSight(coach.dataset.about) : [];
  for (const control of controls) {
    control.classList.add("wanted");
    control.setAttribute("aria-describedby", "coach-says");
  }
  for (const subject of subjects) subject.classList.add("talked-about");
  wanted = controls[0] ?? null;
  return subjects[0];
}

function point() {
  table.style.setProperty("--below-coach", `${coach.getBoundingClientRect().bottom + MARGIN}px`);
  pointer.toggleAttribute("hidden", !wanted);
  if (!wanted) return;
  const { left, right, top } = wanted.getBoundingClientRect();
  // The bar has words above its buttons, so there the arrow keeps to a corner.
  const [x, y] = wanted.closest("#bar") ? [right - MARGIN, top + MARGIN] : [(left + right) / 2, top];
  pointer.style.setProperty("left", `${scrollX + x}px`);
  pointer.style.setProperty("top", `${scrollY + y}px`);
}

// On a phone the coach stays at the top of the window, so the rest has to show below it.
function reveal(part) {
  if (!part) return;
  part.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (!matchMedia("(max-width: 860px)").matches) return;
  const below = part.getBoundingClientRect().bottom + MARGIN - innerHeight;
  if (below > 0) scrollBy(0, below);
  const covered = coach.offsetHeight + FINGER - part.getBoundingClientRect().top;
  if (covered > 0) scrollBy(0, -covered);
}

function refresh() {
  const subject = mark();
  const { tip, wantsDraft, finishes } = coach.dataset;
  const now = isBehind() ? "playing back" : `${tip} ${wantsDraft}`;
  if (now !== asked) {
    asked = now;
    // The address is what a reload and a reconnection start from.
    history.replaceState(null, "", tip === "0" ? location.pathname : `?tip=${tip}`);
    if (finishes) markDone(finishes);
    if (!subject) scrollTo(0, Math.min(scrollY, table.offsetTop));
    reveal(subject);
    reveal(wanted);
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
document.fonts.ready.then(point);
refresh();
