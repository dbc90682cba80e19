// The orders dialog shows the orders in force. What is changed in it counts only once it is saved.

import { ask } from "./session.js";

const dialog = document.getElementById("orders-dialog");
const changes = (form) => [...form.querySelectorAll("select")].filter((list) => !list.selectedOptions[0].defaultSelected);

function markUnsaved() {
  for (const form of dialog.querySelectorAll(".orders")) form.classList.toggle("unsaved", changes(form).length > 0);
}

dialog?.addEventListener("change", markUnsaved);
// Another tab may have changed an order, or saved the very change that waits here.
document.addEventListener("patched", () => dialog?.open && markUnsaved());

dialog?.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!form.matches(".orders")) return;
  event.preventDefault();
  const value = String(new URLSearchParams(changes(form).map((list) => [list.dataset.order, list.value])));
  if (!value || !(await ask({ do: "order", seat: form.dataset.seat, value })).refused) dialog.close();
});

dialog?.addEventListener("close", () => {
  for (const form of dialog.querySelectorAll(".orders")) form.reset();
  // At a shared screen, the next to open it may be someone else.
  for (const seat of dialog.querySelectorAll("details:not(:only-child)")) seat.open = false;
  markUnsaved();
});
