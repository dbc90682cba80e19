// Which lessons are done. It stays in this browser.

const key = (lesson) => `tarsas.lesson.${lesson}`;

export function markDone(lesson) {
  try {
    localStorage.setItem(key(lesson), "done");
  } catch {
    // A browser that keeps nothing still gets its lessons, only without the ticks.
  }
}

function isDone(lesson) {
  try {
    return localStorage.getItem(key(lesson)) !== null;
  } catch {
    return false;
  }
}

function tick() {
  const links = [...document.querySelectorAll("[data-lesson]")];
  const next = links.find((link) => !isDone(link.dataset.lesson));
  for (const link of links) {
    link.classList.toggle("done", isDone(link.dataset.lesson));
    link.classList.toggle("main", link === next);
  }
}

tick();
// The Back button may bring the list back as it was left.
window.addEventListener("pageshow", tick);
