// A puzzle's page keeps the first try in its address, which is what a reload and a reconnection start from.

document.getElementById("table").addEventListener("shown", () => {
  const { tried } = document.getElementById("puzzle").dataset;
  if (tried) history.replaceState(null, "", `?${new URLSearchParams({ tried })}`);
});
