// At a shared screen a secret takes two presses, with its owner's name between them, and hides by itself.

// Milliseconds before the second press counts, so that a double tap is not taken for both.
const DELIBERATE = 500;
const LONGEST_LOOK = 30000;

const [sheet, warning, shown, uncover] = ["secret", "secret-warning", "secret-shown", "uncover"].map((id) => document.getElementById(id));
let secret = null;
let timer;

document.addEventListener("click", ({ target }) => {
  const button = target.closest("[data-secret]");
  if (!button) return;
  secret = document.getElementById(button.dataset.secret).content.cloneNode(true);
  warning.textContent = button.dataset.warning;
  shown.replaceChildren();
  Object.assign(uncover, { hidden: false, disabled: true });
  clearTimeout(timer);
  timer = setTimeout(() => (uncover.disabled = false), DELIBERATE);
  sheet.showModal();
});

uncover?.addEventListener("click", () => {
  shown.replaceChildren(secret);
  uncover.hidden = true;
  uncover.nextElementSibling.focus();
  timer = setTimeout(() => sheet.close(), LONGEST_LOOK);
});

sheet?.addEventListener("close", () => sheet.open || shown.replaceChildren());
document.addEventListener("visibilitychange", () => sheet?.close());
