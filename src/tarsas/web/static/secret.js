// At a shared screen, a secret is in sight only for as long as its button is held down.

const held = document.getElementById("held");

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

if (held) {
  document.addEventListener("pointerdown", hold);
  document.addEventListener("keydown", (event) => (event.key === "Enter" || event.key === " ") && hold(event));
  document.addEventListener("contextmenu", (event) => held.hidden || event.preventDefault());
  for (const end of ["pointerup", "pointercancel", "keyup", "blur"]) window.addEventListener(end, release);
}
