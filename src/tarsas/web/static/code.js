// A link has its code after the #. It leaves the address bar, so that no history keeps it.

function fillIn() {
  if (!location.hash) return;
  document.querySelector('[name="code"]').value = location.hash.slice(1);
  document.getElementById("by-link").hidden = false;
  document.getElementById("by-hand").hidden = true;
  history.replaceState(null, "", location.pathname);
}
addEventListener("hashchange", fillIn);
fillIn();
