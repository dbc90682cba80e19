// A table's page: it sends what is clicked and shows what comes back. It knows no rules.

import { connect } from "./connection.js";
import { patchRegion } from "./patch.js";
import { enqueue, isBehind, skipAhead } from "./playback.js";

const TOAST_TIME = 6000;

const table = document.getElementById("table");
const toast = document.getElementById("toast");
const held = document.getElementById("held");
let toastTimer;
let awaitingAnswer = false;

function tell(text) {
  toast.textContent = text ?? "";
  toast.hidden = !text;
  clearTimeout(toastTimer);
  if (text) toastTimer = setTimeout(tell, TOAST_TIME);
}

function setAwaiting(awaiting) {
  awaitingAnswer = awaiting;
  table.setAttribute("aria-busy", awaiting);
}

const send = connect({
  query() {
    skipAhead();
    return { told: table.dataset.told };
  },
  onState(online) {
    table.dataset.online = online;
    document.getElementById("offline").hidden = online;
    if (!online) setAwaiting(false);
  },
  onMessage(message) {
    if (message.go) location.assign(message.go);
    if (message.reload) location.reload();
    if (message.refused) tell(message.refused);
    if (message.answered) setAwaiting(false);
    message.regions?.forEach(patchRegion);
    if (message.frames) enqueue(message.frames, message.version);
  },
});

function ask(action) {
  if (awaitingAnswer) return;
  tell();
  if (send({ version: Number(table.dataset.version), ...action })) setAwaiting(true);
  else tell(table.dataset.offline);
}

document.addEventListener("click", (event) => {
  const control = event.target.closest("[data-move], [data-draft], [data-do], [data-why], [data-fold], [data-hold]");
  const { move, draft, why, fold, hold, value, do: action } = control?.dataset ?? {};
  if (action) {
    control.closest("dialog")?.close();
    ask({ do: action, value });
  } else if (fold) {
    table.classList.toggle(`${fold}-folded`);
  } else if (hold) {
    return;
  } else if (isBehind() && event.target.closest(".stage, #bar")) {
    skipAhead();
  } else if (why) {
    tell(why);
  } else if (draft !== undefined) {
    ask({ do: "draft", value: draft });
  } else if (move && event.detail < 2) {
    // The second click of a double click would land on whatever the first one brought up.
    ask({ do: "move", value: move });
  }
});

// A secret is in sight only for as long as its button is held down.
function hold(event) {
  const button = event.target.closest?.("[data-hold]");
  if (!button) return;
  event.preventDefault();
  held.replaceChildren(...document.getElementById(button.dataset.hold).cloneNode(true).childNodes);
  held.hidden = false;
}

function release() {
  held.hidden = true;
  held.replaceChildren();
}

document.addEventListener("pointerdown", hold);
document.addEventListener("contextmenu", (event) => held.hidden || event.preventDefault());
for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) window.addEventListener(end, release);

document.addEventListener("keydown", (event) => {
  if (event.key !== "Enter" && event.key !== " ") return;
  hold(event);
  if (event.target.matches('svg [role="button"]') && !event.repeat) {
    event.preventDefault();
    event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
});
