// What is one player's own, and so is asked for apart: what they have missed, and what a game has won them.

const KEY = `tarsas.seen.${location.pathname}`;
// Milliseconds. A look at the rules, or a reload, is no absence.
const AN_ABSENCE = 60000;

const table = document.getElementById("table");
const meanwhile = document.getElementById("meanwhile");
// How many events this browser had shown of the table, and when it last did.
let seen = null;

async function fetched(what) {
  const answer = await fetch(`${location.pathname}/${what}`).catch(() => null);
  return answer?.ok ? answer.text() : "";
}

async function welcomeBack() {
  if (document.hidden || Date.now() - seen?.at < AN_ABSENCE) return;
  const query = seen ? `?seen=${seen.told}` : "";
  note();
  const lines = await fetched(`meanwhile${query}`);
  if (!lines.trim()) return;
  meanwhile.querySelector("ol").innerHTML = lines;
  meanwhile.showModal();
}

function note() {
  seen = { told: table.dataset.told, at: Date.now() };
  try {
    localStorage.setItem(KEY, JSON.stringify(seen));
    if (table.querySelector(".result")) localStorage.removeItem(KEY);
  } catch {
    // A browser that keeps nothing is told all since its player's last move.
  }
}

async function showGains() {
  const gains = document.getElementById("gains");
  if (gains && !gains.children.length) gains.innerHTML = await fetched("gains");
}

if (meanwhile) {
  try {
    seen = JSON.parse(localStorage.getItem(KEY));
  } catch {
    // As above.
  }
  document.addEventListener("visibilitychange", () => (document.hidden ? note() : welcomeBack()));
  document.addEventListener("patched", ({ detail: id }) => id === "result" && showGains());
  welcomeBack();
  showGains();
}
