// How long a window takes to be drawn, seen in the memory of a screen of its own. WebDriver would add its own waits.
import { openSync, readSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { APP, windowEnvironment } from "./app.js";
import { folderOf } from "./folders.js";
import { RELEASE, family, firstLine, inTurns, launch, scratchFolder, timed } from "./measure.js";

/** This column of the window crosses nothing bright on the home screen but the Host button. */
const COLUMN = 800;
const ROWS = Array.from({ length: 19 }, (_, at) => 40 * (at + 1));

async function openScreen() {
  const folder = scratchFolder("/dev/shm");
  const args = [
    "-displayfd",
    "1",
    "-screen",
    "0",
    "1280x900x24",
    "-fbdir",
    folder,
    "-nolisten",
    "tcp",
    "-noreset",
  ];
  const display = `:${await firstLine(launch("Xvfb", args))}`;
  const file = openSync(join(folder, "Xvfb_screen0"));
  const read = (at) => {
    const bytes = Buffer.alloc(4);
    readSync(file, bytes, 0, 4, at);
    return bytes;
  };
  // The file is an X window dump: a header, a table of colours, and then rows of blue, green and red.
  const [header, bytesInRow, colours] = [0, 48, 76].map((at) => read(at).readUInt32BE());
  const red = (row) => read(header + colours * 12 + row * bytesInRow + COLUMN * 4)[2];
  return { display, isLit: () => ROWS.some((row) => red(row) > 128) };
}

async function until(isSo) {
  for (let tries = 0; tries < 5000; tries++) {
    if (isSo()) return;
    await sleep(2);
  }
  throw new Error("the screen did not change");
}

export async function measureLaunches(count) {
  const screen = await openScreen();
  const contenders = {
    empty: [join(RELEASE, "examples/empty_window"), windowEnvironment()],
    fresh: [APP, windowEnvironment(await folderOf(0))],
    laden: [APP, windowEnvironment(await folderOf(1))],
  };
  return inTurns(count, contenders, async ([program, environment]) => {
    let window;
    const ms = await timed(() => {
      window = launch(program, [], { ...environment, DISPLAY: screen.display });
      return until(screen.isLit);
    });
    for (const pid of family(window.pid)) process.kill(pid, "SIGKILL");
    await until(() => !screen.isLit());
    await sleep(300);
    return [ms];
  });
}
