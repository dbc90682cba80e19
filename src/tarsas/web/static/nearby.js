// A page that was opened from a table, a replay or a lesson: the rules, the calculator or the printed set.

import { connect } from "./connection.js";

const back = document.querySelector("a[data-back]");
const { pathname } = new URL(back.href);

// The way back leads to the very step or tip that was left.
const from = document.referrer && new URL(document.referrer);
if (from.origin === location.origin && [pathname, `${pathname}/replay`].includes(from.pathname)) back.href = from.href;

// Whoever reads it has not left the table. A page that says it is in the lobby is sent nothing of the game.
if (back.dataset.back === "table") connect({ path: pathname, query: () => ({ lobby: "" }), onMessage() {}, onState() {} });
