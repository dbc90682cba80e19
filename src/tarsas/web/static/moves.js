// Sending a move, straight away or after a preview.

import { ask } from "./session.js";
import { setting } from "./settings.js";
import { showPanel } from "./sheet.js";
import { cardAt } from "./tips.js";

const table = document.getElementById("table");
const sheet = document.getElementById("preview");
// The move in preview, with the version that it was chosen in.
let pending = null;

// A browser moves a tap onto a control near it, so where the finger came down is noted before that.
let finger = null;
document.addEventListener("pointerdown", (event) => (finger = event.pointerType === "touch" ? event : null), true);
document.addEventListener("keydown", () => (finger = null), true);
export const touchOf = (click) => (finger ? { target: click.target, clientX: finger.x, clientY: finger.y } : click);

function distance(control, { x, y }) {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return Math.hypot(Math.max(left - x, 0, x - right), Math.max(top - y, 0, y - bottom));
}

const missed = (control) => control.matches(".near-miss") || (finger && control.matches(".go") && distance(control, finger) > 0);

// Whether this click was meant for a card: it is on one, and not squarely on a move that the card is.
export function isForACard(control, click) {
  const { clientX, clientY } = finger ?? click;
  if (!(click.detail && cardAt(clientX, clientY))) return false;
  return !control || missed(control) || !table.querySelector(`.stage .go[data-move="${CSS.escape(control.dataset.move)}"]`);
}

function nearest(click) {
  const away = (control) => distance(control, finger ?? click);
  return [...table.querySelectorAll(".stage .go")].filter((control) => control.getClientRects().length).sort((a, b) => away(a) - away(b))[0];
}

function dismiss() {
  pending = null;
  sheet.hidden = true;
  document.querySelector(".picked")?.classList.remove("picked");
}

export function confirmMove(yes) {
  if (yes && pending) ask(pending);
  dismiss();
}

export async function makeMove(touched, click) {
  const control = missed(touched) ? nearest(click) : touched;
  const move = { value: control.dataset.move, version: Number(table.dataset.version) };
  dismiss();
  showPanel();
  const action = missed(touched) ? "near-miss" : setting("confirm") === "true" ? "preview" : "pick";
  const answer = await ask({ do: action, ...move });
  if (!answer.preview) return;
  offer({ do: "move", ...move }, answer.preview, table.querySelector(`.go[data-move="${CSS.escape(move.value)}"]`) ?? control);
}

// An order from the bar can spend money or play a whole match, so it is confirmed as a move is.
export function giveOrder(control) {
  const { seat, value } = control.dataset;
  const order = { do: "order", seat, value, version: Number(table.dataset.version) };
  dismiss();
  if (setting("confirm") === "true") offer(order, control.textContent, control);
  else ask(order);
}

function offer(action, text, control) {
  pending = action;
  control.classList.add("picked");
  sheet.querySelector("p").textContent = text;
  sheet.hidden = false;
  sheet.querySelector('[data-answer="yes"]').focus({ preventScroll: true });
}

table.addEventListener("shown", () => pending && pending.version !== Number(table.dataset.version) && dismiss());
document.addEventListener("keydown", ({ key }) => key === "Escape" && pending && dismiss());
