// What has been entered in a form outlasts a reload, a change of language and a look at another page.

const KEY = `tarsas.entered.${location.pathname}`;
const isTick = (field) => ["checkbox", "radio"].includes(field.type);
const fields = () => [...document.querySelectorAll('form:not(.orders, .stand-in, [data-unkept]) [name]:is(input, select, textarea):not([type="file"], [type="hidden"])')];
const nameOf = (field) => [field.form.dataset.do, field.name, isTick(field) ? field.value : ""].join("/");

function isChanged(field) {
  if (field.options) return field.selectedIndex !== Math.max(0, [...field.options].findIndex((option) => option.defaultSelected));
  return isTick(field) ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

function keep() {
  // The answer to a form has that form's values as its defaults, which the page fetched afresh will lack.
  const isKept = (field) => "posted" in document.body.dataset || isChanged(field);
  const entered = fields().map((field) => [nameOf(field), isKept(field) ? field[isTick(field) ? "checked" : "value"] : null]);
  sessionStorage.setItem(KEY, JSON.stringify(entered));
}

function restore() {
  const isReturn = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  const byName = new Map(fields().map((field) => [nameOf(field), field]));
  for (const [name, value] of JSON.parse(sessionStorage.getItem(KEY) ?? "[]")) {
    const field = byName.get(name);
    // A table's own fields are wanted by whatever way one comes back to it.
    if (!field || !(isReturn || field.form.dataset.do)) continue;
    const seat = field.closest(".seat-rows > li");
    seat?.parentElement.append(seat);
    if (value === null || (field.options && ![...field.options].some((option) => option.value === value))) continue;
    field[isTick(field) ? "checked" : "value"] = value;
    if (value && field.closest("details")) field.closest("details").open = true;
  }
}

// So that Back and reload fetch this page, and do not ask to send its form again.
if ("posted" in document.body.dataset) history.replaceState(null, "", location.href);
try {
  if (!("posted" in document.body.dataset)) restore();
  addEventListener("pagehide", keep);
} catch {
  // A browser that keeps nothing still has its forms.
}
