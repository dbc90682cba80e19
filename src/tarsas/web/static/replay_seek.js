// Takes a replay's page to the step that is wanted. One request is on its way at a time, for the latest wish.

import { patchRegion } from "./patch.js";
import { enqueue } from "./playback.js";

// Milliseconds between requests, which keeps a long scrub within a visitor's allowance.
const GAP = 35;

const table = document.getElementById("table");
const log = document.getElementById("log");
let shown = Number(document.getElementById("scrubber").defaultValue);
let wanted = shown;
let busy = false;
let logIsWhole = false;
let oddsAreComing = false;

async function get(what, query) {
  const answer = await fetch(`${location.pathname}/${what}?${new URLSearchParams(query)}`);
  if (!answer.ok) throw new Error(answer.statusText);
  return answer;
}

// The table gets "stepped" for each step shown, and "lost" with the step that stays if one cannot be had.
export async function turnTo(step) {
  wanted = step;
  if (busy) return;
  table.setAttribute("aria-busy", (busy = true));
  while (shown !== wanted) {
    const step = wanted;
    const gap = new Promise((resolve) => setTimeout(resolve, GAP));
    const frame = await get("frame", { shown, step }).then((answer) => answer.json()).catch(() => null);
    if (frame) show(frame, step);
    else table.dispatchEvent(new CustomEvent("lost", { detail: (wanted = shown) }));
    await gap;
  }
  table.setAttribute("aria-busy", (busy = false));
  showOdds();
}

// Odds can take a while, so they follow their step, and only once the replay is at rest.
async function showOdds() {
  if (oddsAreComing || !("odds" in document.getElementById("transport").dataset)) return;
  const step = shown;
  oddsAreComing = true;
  const regions = await get("odds", { step }).then((answer) => answer.json()).catch(() => null);
  oddsAreComing = false;
  if (step !== shown) return busy || showOdds();
  regions?.forEach(patchRegion);
  table.classList.toggle("odds-are-old", !regions);
}
showOdds();

function show(frame, step) {
  table.classList.toggle("jumped", Math.abs(step - shown) > 1);
  table.classList.add("odds-are-old");
  document.getElementById("comparison")?.remove();
  shown = step;
  logIsWhole = false;
  enqueue([{ ...frame, pause: 0 }], null);
  table.dispatchEvent(new CustomEvent("stepped", { detail: { ...frame, step } }));
}

export async function describe() {
  const words = await get("words", { step: shown }).then((answer) => answer.text()).catch(() => null);
  if (words === null) {
    table.dispatchEvent(new CustomEvent("lost", { detail: shown }));
    return;
  }
  patchRegion(words);
  document.getElementById("text-form-dialog").showModal();
}

// A jump rewrites the log, and a screen reader would read all of it out. The controls tell it each step instead.
log.setAttribute("aria-live", "off");

// A frame brings the recent lines. The earlier ones come when the reader has scrolled up to them.
log.addEventListener("scroll", async () => {
  if (log.scrollTop > 0 || logIsWhole || log.scrollHeight <= log.clientHeight) return;
  logIsWhole = true;
  const step = shown;
  const lines = await get("log", { step }).then((answer) => answer.text()).catch(() => null);
  if (lines === null) logIsWhole = false;
  if (lines === null || step !== shown) return;
  const fromTheEnd = log.scrollHeight - log.scrollTop;
  log.innerHTML = lines;
  log.scrollTop = log.scrollHeight - fromTheEnd;
});
