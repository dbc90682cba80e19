// A replay's controls: they choose a step, and replay_seek.js shows it.

import { PACE } from "./playback.js";
import { describe, turnTo } from "./replay_seek.js";
import "./framing.js";
import "./secret.js";
import "./sheet.js";
import { setting } from "./settings.js";
import { explain } from "./tips.js";

// Milliseconds for which even the fastest replay shows a step.
const SHORTEST_PAUSE = 60;
// Browsers refuse to change the address many times a second.
const ADDRESS_GAP = 400;
const LINES_SAID = 20;
const KEYS = { ArrowLeft: ["back", "earlier"], ArrowRight: ["forward", "later"] };

const [table, transport, scrubber, playButton, said, toast] = ["table", "transport", "scrubber", "play", "said", "toast"].map((id) => document.getElementById(id));
const links = [...document.querySelectorAll("#highlights [data-step]")];
const highlights = links.map((link) => Number(link.dataset.step));
const last = Number(scrubber.max);
let step = Number(scrubber.defaultValue);
let playing = false;
let playTimer;
let addressTimer = null;

// Where each button leads; nowhere, at an end.
const GOALS = {
  back: () => (step > 0 ? step - 1 : undefined),
  forward: () => (step < last ? step + 1 : undefined),
  earlier: () => highlights.findLast((other) => other < step),
  later: () => highlights.find((other) => other > step),
};

function mark() {
  const place = transport.dataset.place.replace("{step}", step);
  scrubber.value = document.getElementById("from-step").value = step;
  // A screen reader would read out a focused slider at every step that is played.
  if (!playing) scrubber.setAttribute("aria-valuetext", place);
  document.getElementById("place").textContent = place;
  document.getElementById("ask-seats").disabled = step > Number(transport.dataset.openUntil);
  // Not `disabled`, which would take the focus from a button as it reaches the end.
  for (const button of transport.querySelectorAll("[data-go]")) button.setAttribute("aria-disabled", GOALS[button.dataset.go]() === undefined);
  document.querySelector("#highlights [aria-current]")?.removeAttribute("aria-current");
  links[highlights.findLastIndex((other) => other <= step)]?.setAttribute("aria-current", "step");
}

function keepAddress() {
  if (addressTimer !== null || location.search === `?step=${step}`) return;
  history.replaceState(null, "", `?step=${step}`);
  addressTimer = setTimeout(() => {
    addressTimer = null;
    keepAddress();
  }, ADDRESS_GAP);
}

function go(to) {
  if (to === undefined) return;
  step = to;
  mark();
  keepAddress();
  turnTo(step);
}

function setPlaying(on) {
  clearTimeout(playTimer);
  playing = on;
  transport.classList.toggle("playing", on);
  playButton.setAttribute("aria-label", playButton.dataset[on ? "pause" : "play"]);
  mark();
}

function pauseAt(to) {
  setPlaying(false);
  go(to);
}

table.addEventListener("stepped", ({ detail: frame }) => {
  toast.hidden = true;
  if (frame.step !== step) return;
  said.append(Object.assign(document.createElement("p"), { textContent: frame.said }));
  if (said.children.length > LINES_SAID) said.firstElementChild.remove();
  if (step === last) setPlaying(false);
  if (playing) playTimer = setTimeout(() => go(step + 1), Math.max(SHORTEST_PAUSE, frame.pause * (PACE[setting("speed")] ?? 1)));
});

table.addEventListener("lost", ({ detail: shown }) => {
  pauseAt(shown);
  toast.textContent = said.dataset.lost;
  toast.hidden = false;
});

playButton.addEventListener("click", () => {
  setPlaying(!playing && last > 0);
  if (playing) go(step === last ? 0 : step + 1);
});

scrubber.addEventListener("input", () => pauseAt(scrubber.valueAsNumber));

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-go], [data-step], [data-fold], [data-open]");
  const { go: goal, step: to, fold, open } = control?.dataset ?? {};
  if (goal) {
    pauseAt(GOALS[goal]());
  } else if (to && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    control.closest("dialog").close();
    pauseAt(Number(to));
  } else if (fold) {
    table.classList.toggle(`${fold}-folded`);
    table.dispatchEvent(new Event("folded"));
    if (fold === "result") table.querySelector(table.matches(".result-folded") ? ".unfold" : ".result [data-fold]").focus();
  } else if (open && open !== "menu") {
    setPlaying(false);
    document.querySelector(`#${open} [aria-current]`)?.focus();
  } else if (!event.target.closest("button, a, input")) {
    explain(event);
  }
});

document.getElementById("describe").addEventListener("click", () => {
  setPlaying(false);
  describe();
});

document.addEventListener("keydown", (event) => {
  const goal = KEYS[event.key]?.[Number(event.shiftKey)];
  if (!goal || event.altKey || event.ctrlKey || event.metaKey || event.target.closest("dialog")) return;
  event.preventDefault();
  pauseAt(GOALS[goal]());
});

mark();
table.setAttribute("aria-busy", false);
