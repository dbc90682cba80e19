// The set-up page's own edition, and its suggestions. The page works without this.

const { elements } = document.querySelector(".setup");
const file = elements["edition-file"];
const text = elements["edition-text"];
const largest = Number(file.dataset.largest);

// The server cannot read a form that is too large, so it could not give back what was typed.
function fits(field, size) {
  field.setCustomValidity(size > largest ? file.dataset.tooLarge : "");
  return field.reportValidity();
}

file.addEventListener("change", () => {
  if (!file.files.length) return;
  if (fits(file, file.files[0].size)) elements.preview.click();
  else {
    file.value = "";
    file.addEventListener("blur", () => file.setCustomValidity(""), { once: true });
  }
});
text.addEventListener("input", () => fits(text, new Blob([text.value]).size));

// What was said of one edition must not pass for another's.
document.getElementById("edition").addEventListener("input", () => document.querySelector(".sound")?.remove());

for (const button of document.querySelectorAll(".suggestion button")) {
  button.hidden = false;
  button.addEventListener("click", ({ detail: clicks }) => {
    const option = elements[button.dataset.option];
    option.value = button.value;
    // The button now goes away. After a tap, focus would open a phone's list of values.
    if (!clicks) option.focus();
  });
}

document.addEventListener("click", ({ target }) => {
  if (!target.dataset.line) return;
  const lines = text.value.split("\n");
  const line = Math.min(target.dataset.line, lines.length) - 1;
  const start = lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, 0);
  text.focus();
  text.setSelectionRange(start, start + lines[line].length);
  text.scrollTo(0, (line + 0.5) * (text.scrollHeight / lines.length) - text.clientHeight / 2);
});
