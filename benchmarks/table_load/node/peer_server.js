// boardgame.io with a trivial game on its FlatFile store, in the folder given. Prints its port.
// node-persist is held at 3.1.0: the write queue of 3.1.3 can keep a move waiting for a second.

const { FlatFile, Server } = require("boardgame.io/server");

// About as many moves as two people make in a game of Kocka Burger.
const LENGTH = 300;

const counting = {
  name: "counting",
  setup: () => ({ count: 0 }),
  moves: { add: ({ G }) => void (G.count += 1) },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => (G.count >= LENGTH ? { draw: true } : undefined),
};

Server({ games: [counting], db: new FlatFile({ dir: process.argv[2] }), origins: [] })
  // The port goes to Node's `listen` as it is, which is the only way to name a host.
  .run({ port: { host: "127.0.0.1", port: 0 } })
  .then(({ appServer }) => console.log(String(appServer.address().port)));

process.stdin.on("end", () => process.exit()).resume();
