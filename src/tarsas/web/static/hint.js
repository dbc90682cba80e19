// A hint's move glows wherever it can be made, and a screen reader is told it.

const table = document.getElementById("table");
const announcer = document.getElementById("announcer");
let told = null;

table.addEventListener("shown", () => {
  for (const old of table.querySelectorAll(".advised")) {
    old.classList.remove("advised");
    old.removeAttribute("aria-describedby");
  }
  const advice = table.querySelector("#advice[data-advised]");
  const text = advice?.textContent;
  const controls = advice ? table.querySelectorAll(`:is(button, [role="button"])[data-move="${CSS.escape(advice.dataset.advised)}"]`) : [];
  for (const control of controls) {
    control.classList.add("advised");
    control.setAttribute("aria-describedby", "advice");
  }
  // A card that the hint speaks of may be too small for its name to be read.
  for (const card of table.querySelectorAll("[data-called]")) card.classList.toggle("mentioned", Boolean(text?.includes(card.dataset.called)));
  if (text && text !== told) {
    announcer.textContent = text;
    table.querySelector("#bar .advised")?.scrollIntoView({ block: "nearest" });
  }
  told = text;
});
