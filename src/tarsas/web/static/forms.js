// What any page may need: dialogs, a question before something final, and the set-up page's seats.

import "./half_entered.js";

// Milliseconds after which a form whose answer has not come may be sent again.
const PATIENCE = 10000;

// A second click would send the form twice, and so make two games.
let sentAt = -Infinity;
document.addEventListener("submit", (event) => {
  if (event.target.getAttribute("method") !== "post") return;
  if (performance.now() - sentAt < PATIENCE) event.preventDefault();
  else sentAt = performance.now();
});
addEventListener("pageshow", () => (sentAt = -Infinity));

const sure = document.getElementById("sure");
let confirmed = null;

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("[data-sure]");
    if (!button || button === confirmed) return;
    event.preventDefault();
    event.stopPropagation();
    sure.querySelector("p").textContent = button.dataset.sure;
    sure.querySelector('[value="yes"]').textContent = button.textContent;
    sure.returnValue = "";
    sure.onclose = () => {
      confirmed = button;
      if (sure.returnValue) button.click();
      confirmed = null;
    };
    sure.showModal();
  },
  { capture: true },
);

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  opener?.closest("dialog")?.close();
  if (opener) document.getElementById(opener.dataset.open).showModal();
  const up = target.closest("[data-up]");
  if (up) {
    const seat = up.closest("li");
    if (seat.previousElementSibling) seat.after(seat.previousElementSibling);
  }
});

// Picking a colour that another seat has swaps the two.
const colours = () => [...document.querySelectorAll(".colours input")];
let chosen = colours().filter((input) => input.checked);
document.addEventListener("change", ({ target }) => {
  if (!target.matches(".colours input")) return;
  const mine = chosen.find((input) => input.name === target.name);
  const theirs = chosen.find((input) => input.value === target.value);
  if (mine && theirs) colours().find((input) => input.name === theirs.name && input.value === mine.value).checked = true;
  chosen = colours().filter((input) => input.checked);
});

// The clipboard's API needs HTTPS, which a home network does not have. Copying a selection works everywhere.
document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-copy]");
  if (!button) return;
  getSelection().selectAllChildren(button.parentElement.querySelector("code"));
  if (document.execCommand("copy")) button.textContent = button.dataset.copy;
});

// The server draws the page, so it is told the language and the theme in a cookie.
document.addEventListener("change", ({ target }) => {
  const name = target.dataset.cookie;
  if (!name) return;
  document.cookie = `tarsas_${name}=${target.value}; path=/; max-age=${400 * 24 * 3600}; samesite=lax`;
  if (name === "theme") document.documentElement.dataset.theme = target.value;
  else location.reload();
});
