// For the keyboard and screen readers: a new decision is announced, and focus is never left nowhere.

const table = document.getElementById("table");
const announcer = document.getElementById("announcer");
let announced = null;
let usesKeyboard = false;
let focused = null;

document.addEventListener("keydown", () => (usesKeyboard = true));
document.addEventListener("pointerdown", () => (usesKeyboard = false));
document.addEventListener("focusin", ({ target }) => (focused = target));

table.addEventListener("shown", () => {
  const bar = document.getElementById("bar");
  const mine = table.dataset.mine === "true";
  if (announcer && mine && announced !== table.dataset.version) {
    announced = table.dataset.version;
    announcer.replaceChildren(...[...bar.querySelectorAll(".news li, header h2, header p")].map((part) => `${part.textContent} `));
  }
  // Focus moves only if the control that had it is gone. It waits on the bar for the next decision.
  const lost = focused && (!focused.isConnected || focused.closest("[hidden]"));
  if (!usesKeyboard || !(lost || document.activeElement === bar)) return;
  const controls = ['#bar button:not(.off, .hint, .for-phones *)', ".stage .go"].map((kind) => table.querySelector(kind));
  (table.querySelector(".result button:not(.for-host)") ?? (mine && controls.find(Boolean) || bar)).focus({ preventScroll: true });
});
