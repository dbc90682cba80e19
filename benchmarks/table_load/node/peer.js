// A boardgame.io match. It speaks Socket.IO's framing on a bare WebSocket, so the peer is spared
// long polling and its own client's reducer, and both products are timed by the same code.
// boardgame.io does not answer a move that it refuses, so that would show as a lost table.

const { Table } = require("./table.js");

const GAME = "counting";
const [OPEN, PING, PONG] = ["0", "2", "3"];
const [CONNECT, EVENT] = [`40/${GAME},`, `42/${GAME},`];

const event = (...parts) => EVENT + JSON.stringify(parts);

module.exports = class extends Table {
  async open() {
    this.id = (await this.post(`/games/${GAME}/create`, { numPlayers: 2 })).matchID;
    for (const playerID of ["0", "1"]) {
      const joined = await this.post(`/games/${GAME}/${this.id}/join`, { playerID, playerName: playerID });
      const page = { playerID, credentials: joined.playerCredentials };
      this.connect(page, "/socket.io/?EIO=4&transport=websocket", {}, (text) => this.#hear(page, text));
      // The server is done with a newcomer once it has told of their arrival.
      await this.until(() => page.version >= 0 && page.announced);
    }
  }

  #hear(page, text) {
    if (text === PING) page.socket.send(PONG);
    else if (text.startsWith(OPEN)) page.socket.send(CONNECT);
    else if (text.startsWith(CONNECT)) page.socket.send(event("sync", this.id, page.playerID, page.credentials, 2));
    else if (text.startsWith(EVENT)) {
      const [name, , data] = JSON.parse(text.slice(EVENT.length));
      const state = { sync: data.state, update: data }[name];
      if (state) [page.version, page.ctx] = [state._stateID, state.ctx];
      if (name === "matchData") page.announced = true;
    }
  }

  get isOver() {
    return Boolean(this.pages[0].ctx.gameover);
  }

  move() {
    const page = this.pages[this.pages[0].ctx.currentPlayer];
    const { playerID, credentials } = page;
    const action = { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID, credentials } };
    return this.timed(page, event("update", action, page.version, this.id, playerID));
  }
};
