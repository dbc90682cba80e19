"""What is wrong with a table's page as it is laid out, in any browser."""

import time

PHONES = {"small": (360, 640), "upright": (390, 720), "sideways": (844, 390)}

_FAULTS = """() => {
    const faults = [], root = document.documentElement;
    const shown = (selector) => [...document.querySelectorAll(selector)].filter(
        (part) => part.getClientRects().length && getComputedStyle(part).visibility === "visible"
    );
    const name = (part) => part.id || part.dataset.move || part.className;
    const box = (part) => part.getBoundingClientRect();
    const isInView = ({ left, top, right, bottom }) =>
        left > -1 && top > -1 && right < innerWidth + 1 && bottom < innerHeight + 1;
    const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

    if (root.scrollWidth > root.clientWidth || root.scrollHeight > innerHeight) faults.push("it scrolls");
    const ids = [...document.querySelectorAll("[id]")].map((part) => part.id);
    faults.push(...ids.filter((id, place) => ids.indexOf(id) < place).map((id) => `${id} is there twice`));
    const parts = shown(
        ".stage, #bar, #strip, #coach, .vote, .transport, .player.talked-about, .top .tool:not(.for-readers)"
    );
    if (!shown(".stage").length || !shown("#strip, .player").length) faults.push("a part is missing");
    parts.forEach((part, place) => {
        if (!isInView(box(part))) faults.push(`${name(part)} is out of view`);
        for (const other of parts.slice(0, place).filter((other) => overlap(box(part), box(other)))) {
            faults.push(`${name(part)} overlaps ${name(other)}`);
        }
    });
    for (const part of shown(".stage svg .go, .table:not(.lesson) #bar h2, .standing")) {
        const { left, top, right, bottom } = box(part);
        const onTop = document.elementFromPoint((left + right) / 2, (top + bottom) / 2);
        if (!part.contains(onTop) && !onTop?.closest(".result")) faults.push(`${name(part)} is covered`);
    }
    for (const arrow of shown("#pointer")) {
        const [wanted] = shown(".stage svg .wanted");
        if (!wanted || overlap(box(arrow), box(wanted))) faults.push("the arrow covers its field");
    }
    // A word may be broken at a soft hyphen, or if it is too long for any line.
    const words = /(?<![\\p{L}\\xad])\\p{L}{2,18}(?!\\p{L})/gu;
    for (const part of shown("#bar, #coach, .top, .result, .scoreboard, .player")) {
        const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT), range = new Range();
        while (texts.nextNode()) {
            for (const word of texts.currentNode.data.matchAll(words)) {
                range.setStart(texts.currentNode, word.index);
                range.setEnd(texts.currentNode, word.index + word[0].length);
                const pieces = [...range.getClientRects()].filter((piece) => piece.width > 1);
                if (pieces.at(-1)?.top > pieces[0]?.top + 4) faults.push(`"${word[0]}" is broken`);
            }
        }
    }
    return faults;
}"""


def layout_faults(evaluate):
    """Those that are still there once the pieces and the board have come to rest."""
    deadline = time.monotonic() + 10
    while (faults := evaluate(_FAULTS)) and time.monotonic() < deadline:
        time.sleep(0.1)
    return faults
