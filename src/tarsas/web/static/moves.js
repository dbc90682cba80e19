// Sending a move, straight away or after a preview.

import { ask } from "./session.js";
import { setting } from "./settings.js";

const table = document.getElementById("table");
const sheet = document.getElementById("preview");
// The move in preview, with the version that it was chosen in.
let pending = null;

// A browser moves a tap onto a control near it, so where the finger came down is noted before that.
let finger = null;
document.addEventListener("pointerdown", (event) => (finger = event.pointerType === "touch" ? event : null), true);

function missed(control) {
  if (control.matches(".near-miss")) return true;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return finger && control.matches(".go") && (finger.x < left || finger.x > right || finger.y < top || finger.y > bottom);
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

export async function makeMove(control) {
  const move = { value: control.dataset.move, version: Number(table.dataset.version) };
  dismiss();
  const action = missed(control) ? "near-miss" : setting("confirm") === "true" ? "preview" : "pick";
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
