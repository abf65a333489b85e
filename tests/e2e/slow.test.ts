// One device is on a line of 64 kbit/s with an 800 ms round trip. With THOROUGH, every built-in game is played on it.
import { execFile, execFileSync } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, test, vi, type TestContext } from "vitest";
import { EXAMPLES, Internet } from "./support/internet";
import { CLI } from "./support/pipe";

vi.setConfig({ maxConcurrency: 8, testTimeout: 900_000 });

const everyGame = () =>
  (JSON.parse(execFileSync(CLI, ["list", "--json"], { encoding: "utf8" })) as { id: string }[]).map(
    ({ id }) => id,
  );
const GAMES = process.env.THOROUGH ? everyGame() : ["kestrel-bank-job"];

async function play(
  context: TestContext,
  game: string,
  role: string,
  route: string,
  slow = "guest",
) {
  const net = new Internet(context);
  for (const router of ["near", "far"]) net.addRouter(router, { nat: "carrier" });
  net.plug(slow === "guest" ? "host" : "guest", "near");
  if (route === "local") await net.plugSlowly(slow, "near");
  else await Promise.all([net.plugSlowly(slow, "far", "rmnet_data0"), net.startRelay()]);
  const devices = ["host", "guest"].map((device) => net.commandLineOn(device));
  const { stdout } = await promisify(execFile)(join(EXAMPLES, "play_a_stage"), [
    ...devices,
    game,
    role,
  ]);
  await context.annotate(stdout.trim());
  context.expect(JSON.parse(stdout).route).toBe(route);
}

describe.concurrent("a stage is won with no dropout", () => {
  for (const [at, game] of GAMES.entries()) {
    for (const [turn, route] of ["relay", "local"].entries()) {
      const role = (at + turn) % 2 ? "A" : "B";
      test(`${game}, by the ${route} route`, (context) => play(context, game, role, route));
    }
  }
  test("with the host on the slow line", (context) =>
    play(context, "tick-tock-together", "B", "relay", "host"));
});
