// At a real table, dice can be typed: a digit presses the face that has it, as soon as that is on offer.

import { isBehind, skipAhead } from "./playback.js";
import { tell, whenAnswered } from "./session.js";

// Milliseconds for which a digit waits while the bots move.
const PATIENCE = 5000;

const table = document.getElementById("table");
const typed = [];
let timer;

function giveUp() {
  if (typed.length) tell(`${table.dataset.notEntered} ${typed.splice(0).join(" ")}`);
}

function wait() {
  clearTimeout(timer);
  timer = setTimeout(giveUp, PATIENCE);
}

function enter() {
  if (!typed.length) return;
  if (table.matches('[aria-busy="true"]')) return void whenAnswered().then(() => setTimeout(enter));
  if (isBehind()) return skipAhead();
  if (table.dataset.mine !== "true") return;
  const face = document.getElementById("preview").hidden && table.querySelector(`#bar [aria-keyshortcuts="${typed[0]}"]`);
  if (!face) return giveUp();
  typed.shift();
  face.click();
  wait();
  enter();
}

if (table.dataset.notEntered) {
  table.addEventListener("shown", enter);
  document.addEventListener("keydown", ({ key, target, repeat, ctrlKey, altKey, metaKey }) => {
    if (!/^[1-6]$/.test(key) || repeat || ctrlKey || altKey || metaKey || target.closest("input, select, dialog")) return;
    typed.push(key);
    wait();
    enter();
  });
}
