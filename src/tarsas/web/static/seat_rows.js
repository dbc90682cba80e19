// The set-up page's seats: their order and colours, and seating a player or an opponent with one tap.

// It puts back what was half entered, which must come first.
import "./forms.js";

const list = document.querySelector(".seat-rows");
const chips = [...document.querySelectorAll(".setup .chips button")];
const rows = () => [...list.children].map((row) => ({ row, kind: row.querySelector("select"), name: row.querySelector("input") }));
const botsNames = [...list.dataset.bots.split(","), ...[...list.querySelectorAll("[data-name]")].map((option) => option.dataset.name)];
const seatOf = (chip) => rows().find(({ kind, name }) => kind.value === "person" && name.value.trim() === chip.dataset.name);

list.addEventListener("click", ({ target }) => {
  const row = target.closest("[data-up]")?.closest("li");
  if (row?.previousElementSibling) row.after(row.previousElementSibling);
});

// Picking a colour that another seat has swaps the two.
const colours = () => [...list.querySelectorAll(".colours input")];
let chosen = colours().filter((input) => input.checked);
list.addEventListener("change", ({ target }) => {
  if (!target.matches(".colours input")) return;
  const mine = chosen.find((input) => input.name === target.name);
  const theirs = chosen.find((input) => input.value === target.value);
  if (mine && theirs) colours().find((input) => input.name === theirs.name && input.value === mine.value).checked = true;
  chosen = colours().filter((input) => input.checked);
});

// A bot's name goes with the bot, unless someone has typed their own.
function rename({ kind, name }) {
  const own = kind.selectedOptions[0].dataset.name;
  if (!own && name.value && !botsNames.includes(name.value)) return;
  name.value = "";
  const free = (wanted) => rows().every((other) => other.name.value !== wanted);
  if (kind.value !== "person") name.value = [own, ...botsNames].find((wanted) => wanted && free(wanted));
}

// A preview needs no names.
list.closest("form").addEventListener("click", ({ target }) => {
  for (const { kind, name } of rows()) name.required = kind.value === "person" && target.name !== "preview";
});

function mark() {
  for (const chip of chips) chip.setAttribute("aria-pressed", Boolean(seatOf(chip)));
}

list.addEventListener("change", ({ target }) => {
  if (target.matches("select")) rename(rows().find(({ kind }) => kind === target));
  mark();
});

// A player takes the first seat that no person has. One who stands up leaves it empty, at the end.
function toggle(chip) {
  const taken = seatOf(chip);
  const seat = taken ?? rows().find(({ kind, name }) => (kind.value === "person" ? !name.value : kind.value !== "open"));
  if (!seat) return;
  [seat.kind.value, seat.name.value] = taken ? ["nobody", ""] : ["person", chip.dataset.name];
  const isAnothers = rows().some(({ row, kind }) => kind.value === "person" && row.querySelector(`[value="${chip.dataset.colour}"]:checked`));
  if (taken) list.append(seat.row);
  else if (!isAnothers) seat.row.querySelector(`[value="${chip.dataset.colour}"]`).click();
  mark();
}

for (const chip of chips) {
  chip.parentElement.hidden = false;
  chip.addEventListener("click", () => toggle(chip));
}
mark();
