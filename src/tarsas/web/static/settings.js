// What a viewer sets for themselves. It stays in this browser.

function stored(name) {
  try {
    return localStorage.getItem(`tarsas.${name}`);
  } catch {
    return null;
  }
}

function apply(control) {
  const value = control.type === "checkbox" ? String(control.checked) : control.value;
  document.documentElement.dataset[control.dataset.setting] = value;
  return value;
}

for (const control of document.querySelectorAll("[data-setting]")) {
  const value = stored(control.dataset.setting);
  if (control.type === "checkbox") {
    control.checked = value ? value === "true" : matchMedia(control.dataset.onFor ?? "all").matches;
  } else if (value) {
    control.value = value;
  }
  apply(control);
  control.addEventListener("change", () => localStorage.setItem(`tarsas.${control.dataset.setting}`, apply(control)));
}

export const setting = (name) => document.documentElement.dataset[name];
