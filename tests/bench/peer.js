// boardgame.io with a game like the till: a move shifts a coin, and each player sees half. Run directly, it is the server.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";
import { setTimeout as sleep } from "node:timers/promises";
import { PACE_MS, firstLine, launch, repeat, residentMegabytes, timed } from "./measure.js";

const require = createRequire(import.meta.url);
const { ActivePlayers } = require("boardgame.io/core");

const game = {
  name: "booth",
  setup: () => ({
    moves: 0,
    till: { 5: 4, 10: 4, 20: 5, 50: 3 },
    tray: 0,
    visitor: { adults: 2, paid: [500] },
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  // Not optimistic, so that both views come from the server, as ours do.
  moves: { shift: { client: false, move: ({ G }) => void ((G.tray = 1 - G.tray), G.moves++) } },
  playerView: ({ G, playerID }) =>
    playerID === "0" ? { moves: G.moves, visitor: G.visitor } : { ...G, visitor: null },
};

const FILE = fileURLToPath(import.meta.url);
const PORT = 8123;

if (process.argv[1] === FILE) {
  const { Server } = require("boardgame.io/server");
  await Server({ games: [game], origins: [] }).run(PORT, () => console.log("listening"));
}

export async function boardgameIo() {
  const { Client } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const server = launch(process.execPath, [FILE], { NODE_ENV: "production" });
  await firstLine(server);
  const shown = (client, wanted) =>
    new Promise((resolve) => {
      const stop = client.subscribe((state) => state && wanted(state.G) && resolve(() => stop()));
    }).then((stop) => stop());
  const join = async (matchID, playerID) => {
    const socketOpts = { transports: ["websocket"], forceNew: true };
    const client = Client({
      game,
      matchID,
      playerID,
      debug: false,
      multiplayer: SocketIO({ server: `127.0.0.1:${PORT}`, socketOpts }),
    });
    client.start();
    await shown(client, () => true);
    return client;
  };

  const players = [await join("play", "0"), await join("play", "1")];
  let [matches, moves] = [0, 0];
  return {
    joins: (count) =>
      repeat(count, async () => {
        const match = `join-${matches++}`;
        const clients = [await join(match, "0")];
        await sleep(PACE_MS);
        const ms = await timed(async () => clients.push(await join(match, "1")));
        for (const client of clients) client.stop();
        return ms;
      }),
    moves: (count) =>
      repeat(count, async () => {
        await sleep(PACE_MS);
        const move = ++moves;
        const views = players.map((client) => shown(client, (G) => G.moves === move));
        return timed(() => (players[1].moves.shift(), Promise.all(views)));
      }),
    leave: () => players.forEach((client) => client.stop()),
    megabytes: () => residentMegabytes(server.pid),
  };
}
