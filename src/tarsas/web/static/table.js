// A table's page: it sends what is clicked and shows what comes back. It knows no rules.

import { confirmMove, giveOrder, isForACard, makeMove, touchOf } from "./moves.js";
import { isBehind, skipAhead } from "./playback.js";
import "./secret.js";
import "./reader.js";
import "./hint.js";
import "./orders.js";
import "./framing.js";
import "./dice_keys.js";
import "./clock.js";
import "./coming_back.js";
import "./notices.js";
import { ask } from "./session.js";
import { explain } from "./tips.js";
import { play } from "./sound.js";

const BIG_SCREEN_WIDTH = 1280;
// Milliseconds of waiting after which a turn is worth a sound.
const A_WHILE = 2500;

const table = document.getElementById("table");

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-move], [data-draft], button[data-do], [data-fold], [data-answer]");
  const { move, draft, fold, answer, seat, value, do: action } = control?.dataset ?? {};
  // The second click of a double click would land on whatever the first one brought up.
  const repeated = event.detail > 1;
  if (event.target.closest("[data-secret], #strip, #sheet")) return;
  if (action === "order" && control.closest("#bar")) {
    if (!repeated) giveOrder(control);
  } else if (action === "hint" && isBehind()) {
    skipAhead();
  } else if (action) {
    if (action !== "share") control.closest("dialog")?.close();
    if (!repeated) ask({ do: action, seat, value });
  } else if (answer) {
    confirmMove(answer === "yes");
  } else if (fold) {
    table.classList.toggle(`${fold}-folded`);
    table.dispatchEvent(new Event("folded"));
  } else if (event.target.closest(".stage") && isForACard(control, event)) {
    explain(touchOf(event));
  } else if (isBehind() && event.target.closest(".stage, #bar")) {
    skipAhead();
  } else if (draft !== undefined) {
    ask({ do: "draft", value: draft });
  } else if (move && (table.dataset.mine === "true" || !explain(event))) {
    if (!repeated) makeMove(control, event);
  } else if (!move) {
    explain(event);
  }
});

document.addEventListener("keydown", (event) => {
  if ((event.key === "Enter" || event.key === " ") && event.target.matches('svg [role="button"]') && !event.repeat) {
    event.preventDefault();
    event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
});

// What was typed stays in its field until the table has taken it.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.dataset.do) return;
  event.preventDefault();
  const { value } = form.elements.value;
  const clear = () => form.elements.value.value === value && form.reset();
  const spaced = (text) => text.trim().replace(/\s+/g, " ");
  const landed = () => [...document.querySelectorAll(form.dataset.landsIn ?? ":not(*)")].filter((it) => spaced(it.textContent) === spaced(value)).length;
  const before = landed();
  form.closest("dialog")?.close();
  const answer = await ask({ do: form.dataset.do, seat: form.dataset.seat, value });
  if (!answer.refused) clear();
  // The answer was lost with the line. Once that is back, the page shows whether the table had taken it.
  else if (answer.lost) table.addEventListener("online", () => landed() > before && clear(), { once: true });
});

// A personal link has its token after the #. It works once, so it leaves the address bar as it is sent.
async function claimSeat() {
  const [link, token] = [location.href, new URLSearchParams(location.hash.slice(1)).get("seat")];
  if (!token || table.dataset.online !== "true") return;
  history.replaceState(null, "", location.pathname + location.search);
  if ((await ask({ do: "claim", value: token })).lost) history.replaceState(null, "", link);
}
table.addEventListener("online", claimSeat);
window.addEventListener("hashchange", claimSeat);

const title = document.title;
let waitingSince = null;
table.addEventListener("shown", () => {
  const mine = table.dataset.mine === "true";
  document.title = mine ? `▶ ${table.dataset.yourMove} · ${title}` : title;
  if (mine && waitingSince !== null && (document.hidden || Date.now() - waitingSince > A_WHILE)) play("turn");
  waitingSince = mine ? null : (waitingSince ?? Date.now());
});

// A television shows the laptop's layout, enlarged.
if ("big" in table.dataset) {
  const enlarge = () => document.body.style.setProperty("--enlarged", Math.min(innerWidth / BIG_SCREEN_WIDTH, innerHeight / 720));
  window.addEventListener("resize", enlarge);
  enlarge();
}
