// Anything with a title explains itself: a mouse shows it by resting there, and a tap or a click at once.

const tip = Object.assign(document.createElement("p"), { className: "tip", hidden: true });
document.body.append(tip);

function titleOf(element) {
  for (let at = element; at instanceof Element; at = at.parentElement) {
    const text = at.getAttribute("title") ?? at.querySelector(":scope > title")?.textContent;
    if (text) return text;
  }
  return null;
}

// The card or the player at this point, even under what makes a field easier to hit.
export const cardAt = (x, y) => document.elementsFromPoint(x, y).map((element) => element.closest(".explains")).find(Boolean);

// Whether there was anything to say.
export function explain({ target, clientX, clientY }) {
  const text = target.closest("#table") && titleOf(cardAt(clientX, clientY) ?? target);
  if (!text) return false;
  tip.textContent = text;
  tip.hidden = false;
  tip.style.left = "0";
  const { width, height } = tip.getBoundingClientRect();
  tip.style.left = `${Math.max(8, Math.min(clientX - width / 2, innerWidth - width - 8))}px`;
  tip.style.top = `${clientY > height + 30 ? clientY - height - 22 : clientY + 26}px`;
  return true;
}

for (const end of ["pointerdown", "keydown", "wheel"]) document.addEventListener(end, () => (tip.hidden = true), true);
