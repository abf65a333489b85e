// What a host with years of play costs, beside one with a fresh folder.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { embeddedTable } from "./embedded.js";
import { couplesFolder, folderOf, partnersFolder } from "./folders.js";
import { inTurns, median, processorMs, residentMegabytes, timed } from "./measure.js";
import { device } from "./piped.js";
import { traced } from "./traced.js";

/** Far enough apart for each to have a write of its own. */
const [TRACED_MOVES, TRACED_PACE_MS] = [20, 150];
const MINUTE_MS = 60_000;

/** For each number of years: a till move's `moveMs` and `move`, and an untimed story's `idlePercent` and `idle`. */
export async function measurePlay(sizes) {
  const tables = {};
  for (const years of sizes) {
    tables[years] = await embeddedTable(await folderOf(years), await partnersFolder());
  }
  const times = await inTurns(10, tables, (table) => table.moves(100));
  const figures = {};
  for (const [years, table] of Object.entries(tables)) {
    const { written, sent } = await traced(table.hostsPid, async () => {
      await table.moves(TRACED_MOVES, TRACED_PACE_MS);
      await sleep(TRACED_PACE_MS);
    });
    const move = { written: written / TRACED_MOVES, sent: sent / TRACED_MOVES };
    figures[years] = { moveMs: median(times[years]), move };
    await table.begin({ type: "start", game: "dead-air" });
  }
  const idle = async ([years, { hostsPid }]) => {
    const before = processorMs(hostsPid);
    await sleep(MINUTE_MS);
    figures[years].idlePercent = (100 * (processorMs(hostsPid) - before)) / MINUTE_MS;
    figures[years].idle = await traced(hostsPid, () => sleep(MINUTE_MS));
  };
  await Promise.all(Object.entries(tables).map(idle));
  return figures;
}

/** For each number of years, and for a `couple`'s: `pipe`'s `ms` to its first state, and its `megabytes` then. */
export async function measureStarts(sizes) {
  const folders = { couple: await couplesFolder() };
  for (const years of sizes) folders[years] = await folderOf(years);
  const starts = await inTurns(15, folders, async (data) => {
    let app;
    const ms = await timed(() => (app = device(data)).next());
    const megabytes = residentMegabytes(app.child.pid);
    app.child.stdin.end();
    await once(app.child, "exit");
    return [{ ms, megabytes }];
  });
  const medians = (samples) =>
    Object.fromEntries(
      Object.keys(samples[0]).map((name) => [name, median(samples.map((one) => one[name]))]),
    );
  return Object.fromEntries(Object.entries(starts).map(([name, all]) => [name, medians(all)]));
}
