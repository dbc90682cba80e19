// The socket to the table. It reconnects by itself, and never keeps anything to send later.

const FIRST_RETRY = 200;
const LONGEST_RETRY = 3000;

export function connect({ query, onMessage, onState }) {
  let socket;
  let retry = FIRST_RETRY;

  function open() {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    socket = new WebSocket(`${scheme}://${location.host}${location.pathname}/live?${new URLSearchParams(query())}`);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if ("version" in message) {
        retry = FIRST_RETRY;
        onState(true);
      }
      onMessage(message);
    };
    socket.onclose = () => {
      onState(false);
      setTimeout(open, retry);
      retry = Math.min(2 * retry, LONGEST_RETRY);
    };
  }

  open();
  return function send(message) {
    if (socket.readyState !== WebSocket.OPEN) return false;
    socket.send(JSON.stringify(message));
    return true;
  };
}
