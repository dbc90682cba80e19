// The socket to the table. It reconnects by itself, and never keeps anything to send later.

const FIRST_RETRY = 200;
const LONGEST_RETRY = 3000;
// A phone that loses its signal is not told. So the page asks when the line is silent, and then gives up.
const PING_AFTER = 10000;
const PATIENCE = 12000;

export function connect({ path = location.pathname, query, onMessage, onState }) {
  let socket = null;
  let retry = FIRST_RETRY;
  let retryTimer;
  let pingTimer;
  let silenceTimer = null;

  function open() {
    clearTimeout(retryTimer);
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    socket = new WebSocket(`${scheme}://${location.host}${path}/live?${new URLSearchParams(query())}`);
    socket.onclose = drop;
    socket.onmessage = ({ data }) => {
      stopWaiting();
      clearTimeout(pingTimer);
      pingTimer = setTimeout(send, PING_AFTER, { do: "ping" });
      const message = JSON.parse(data);
      if (message.deleted) retry = null;
      if ("version" in message) retry = FIRST_RETRY;
      onMessage(message);
      if ("version" in message) onState(true);
    };
    silenceTimer ??= setTimeout(drop, PATIENCE);
  }

  function stopWaiting() {
    clearTimeout(silenceTimer);
    silenceTimer = null;
  }

  function drop() {
    if (!socket) return;
    stopWaiting();
    socket.onclose = socket.onmessage = null;
    socket.close();
    socket = null;
    onState(false);
    if (retry === null) return;
    retryTimer = setTimeout(open, retry);
    retry = Math.min(2 * retry, LONGEST_RETRY);
  }

  function send(message) {
    if (socket?.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    silenceTimer ??= setTimeout(drop, PATIENCE);
    return true;
  }

  const wake = () => (socket ? send({ do: "ping" }) : open());
  window.addEventListener("offline", drop);
  window.addEventListener("online", wake);
  document.addEventListener("visibilitychange", () => document.hidden || wake());
  open();
  return send;
}
