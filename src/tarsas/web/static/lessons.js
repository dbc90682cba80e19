// Hands the player the lessons' ticks that this browser still keeps by itself.

const KEPT_HERE = "tarsas.lesson.";

async function handOver() {
  const keys = Object.keys(localStorage).filter((key) => key.startsWith(KEPT_HERE));
  const body = new URLSearchParams({ lessons: keys.map((key) => key.slice(KEPT_HERE.length)).join(" ") });
  if (!keys.length || !(await fetch("/learn", { method: "POST", body })).ok) return;
  for (const key of keys) localStorage.removeItem(key);
  if (document.querySelector(".course")) location.reload();
}

// A browser that keeps nothing has nothing to hand over.
handOver().catch(() => {});
// The Back button may bring the list back as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && document.querySelector(".course") && location.reload());
