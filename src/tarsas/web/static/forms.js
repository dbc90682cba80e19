// What any page may need: dialogs, a question before something final, and copying.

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

export function isSure(question, yes = sure.dataset.yes) {
  sure.querySelector("p").textContent = question;
  sure.querySelector('[value="yes"]').textContent = yes;
  sure.returnValue = "";
  sure.showModal();
  return new Promise((resolve) => (sure.onclose = () => resolve(Boolean(sure.returnValue))));
}

document.addEventListener(
  "click",
  async (event) => {
    const button = event.target.closest("[data-sure]");
    if (!button || button === confirmed) return;
    event.preventDefault();
    event.stopPropagation();
    confirmed = (await isSure(button.dataset.sure, button.textContent)) ? button : null;
    confirmed?.click();
    confirmed = null;
  },
  { capture: true },
);

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-open]");
  opener?.closest("dialog")?.close();
  if (opener) document.getElementById(opener.dataset.open).showModal();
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
