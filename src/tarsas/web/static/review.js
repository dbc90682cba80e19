// A review fills in while the server works on it.

import { patchRegion } from "./patch.js";

const EVERY = 1000;

while ("working" in document.getElementById("findings").dataset) {
  await new Promise((resolve) => setTimeout(resolve, EVERY));
  const answer = await fetch(`${location.pathname}/findings`).catch(() => null);
  if (answer?.ok) patchRegion(await answer.text());
  // The page itself says why, such as that the table has been deleted.
  else if (answer && answer.status < 500) location.reload();
}
