// The switch for being told of one's turn. Where that cannot work, it says why.

const WORKER = "/static/service_worker.js";

function obstacle({ insecure, uninstalled, unsupported, blocked }) {
  if (!isSecureContext) return insecure;
  // Only Safari on an iPhone or an iPad has `standalone`.
  if (!("PushManager" in window)) return navigator.standalone === false ? uninstalled : unsupported;
  return Notification.permission === "denied" ? blocked : "";
}

async function talk(box, query = "", body) {
  const answer = await (await fetch(`/me/notices?player=${box.dataset.notices}${query}`, body && { method: "POST", body })).json();
  if (answer.error) throw Object.assign(new Error(answer.error), { isTold: true });
  return answer;
}

async function subscription(box) {
  // First, since a browser asks only in direct answer to a tap.
  if ((await Notification.requestPermission()) !== "granted") throw Object.assign(new Error(box.dataset.blocked), { isTold: true });
  await navigator.serviceWorker.register(WORKER, { scope: "/" });
  const { pushManager } = await navigator.serviceWorker.ready;
  const wanted = { userVisibleOnly: true, applicationServerKey: (await talk(box, "&key")).key };
  // One that was made for another key, as before the database was replaced, must go first.
  return pushManager.subscribe(wanted).catch(async (error) => {
    if (!(await (await pushManager.getSubscription())?.unsubscribe())) throw error;
    return pushManager.subscribe(wanted);
  });
}

async function offer(box) {
  const [tick, status] = [box.querySelector("input"), box.querySelector("p")];
  async function settle(asking) {
    tick.disabled = true;
    try {
      [tick.checked, status.textContent] = [(await asking()).on, ""];
    } catch (error) {
      [tick.checked, status.textContent] = [false, error.isTold ? error.message : box.dataset.failed];
    }
    tick.disabled = false;
  }
  box.hidden = false;
  status.textContent = obstacle(box.dataset);
  tick.disabled = Boolean(status.textContent);
  if (tick.disabled) return;
  const wish = async () => new URLSearchParams(tick.checked ? { subscription: JSON.stringify(await subscription(box)) } : {});
  tick.addEventListener("change", () => settle(async () => talk(box, "", await wish())));
  await settle(() => talk(box));
}

document.querySelectorAll("[data-notices]").forEach(offer);
