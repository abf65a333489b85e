// Two players who know no rules: one reads out the device, and the other looks it up in the manual.
import { End, LIVE_SOLVERS } from "./defuseLive";
import {
  NUMBERS,
  captured,
  follow,
  found,
  holds,
  look,
  readPage,
  until,
  wiresIn,
  type Passage,
  type Sight,
} from "./defuseReading";
import type { Screen } from "./screen";

/** Wins the level now in play, from what the two screens show. */
export async function defuseLevel(technician: Screen, expert: Screen): Promise<void> {
  const modules = await until("the device", () =>
    technician.evaluate(() => {
      const armed = [...document.querySelectorAll("[data-testid=device] fieldset:enabled")];
      return armed.length > 0
        ? armed.map((module) => module.getAttribute("aria-label") ?? "")
        : null;
    }),
  );
  // A boiler cannot be shut down until all else is safe.
  modules.sort((one, other) => Number(one.endsWith("Boiler")) - Number(other.endsWith("Boiler")));
  for (const name of modules) await defuseModule(technician, expert, name);
}

/** Solves the module with this accessible name, such as "Module 2: Button". */
async function defuseModule(technician: Screen, expert: Screen, name: string): Promise<void> {
  const [title, module] = [
    name.replace(/^.*: /, ""),
    `[data-testid=device] [aria-label="${name}"]`,
  ];
  const page = await readPage(expert, title);
  const see = () => look(technician, module);
  const sight = found(await see(), name);
  const click = (css: string) => technician.click(`${module} ${css}`);
  const [box, panel] = [
    new End(technician, module),
    new End(expert, `[data-testid=instruments] [aria-label="${name}"]`),
  ];
  const solve = found(SOLVERS[title] ?? LIVE_SOLVERS[title], `a way to solve ${title}`);
  await solve({ technician, module, page, sight, see, click, box, panel });
  await until(`${name} to be safe`, async () => {
    const now = await see();
    if (now && strikesIn(now) > strikesIn(sight)) throw new Error(`${name} gave a strike.`);
    return !now;
  });
}

interface Job {
  technician: Screen;
  /** The module's selector. */
  module: string;
  page: Passage[];
  /** How it looked at first. */
  sight: Sight;
  see(): Promise<Sight | null>;
  click(cssWithinModule: string): Promise<void>;
}

const SOLVERS: Record<string, (job: Job) => Promise<void>> = {
  Wires: wires,
  Button: button,
  Keypad: keypad,
  Passwords: passwords,
  "Morse Light": morseLight,
  "Say It Back": sayItBack,
};

const ORDINALS = "first second third fourth fifth sixth seventh eighth".split(" ");
const strikesIn = ({ box }: Sight) => Number(captured(box, /^(\d+) of \d+ strike/)[0]);
const rowsOf = (page: Passage[]) => page.flatMap(({ rows }) => rows);
const rowFor = (rows: string[][], name: string) =>
  rows.find(([first]) => first?.toLowerCase() === name.toLowerCase());

async function wires({ page, sight, click }: Job) {
  const colors = wiresIn(sight);
  const lists = page.filter(({ rules }) => rules.length > 0);
  const list =
    lists.find(({ heading }) => heading.toLowerCase() === `${NUMBERS[colors.length]} wires`) ??
    lists[0];
  const outcome = follow(found(list, "the rules for wires").rules, sight);
  const counted = colors.flatMap((color, at) => (outcome.includes(color) ? at + 1 : []));
  const ordinal = ORDINALS.findIndex((word) => outcome.includes(word));
  const byColor = counted.at(outcome.includes("last") ? -1 : Math.max(ordinal, 0));
  const number = outcome[1] === "wire" ? outcome[2] : (byColor ?? colors.length);
  await click(`[aria-label^="Cut wire ${number},"]`);
}

async function button({ technician, module, page, sight, see }: Job) {
  const dome = `${module} [aria-label$=" button"]`;
  const rules = page.flatMap(({ rules }) => rules);
  // A stalled machine could stretch a real tap into a hold, so this is a screen reader's click.
  if (follow(rules, sight)[0] === "tap")
    return technician.evaluate((dome) => document.querySelector<HTMLElement>(dome)?.click(), dome);

  const stripOf = (sight: Sight | null) => captured(sight?.outputs ?? [], /(\w+) strip/)[0];
  // On a slow machine a right release can arrive late, which only cancels the hold.
  for (let tries = 0; tries < 5; tries++) {
    await technician.pressDown(dome);
    const strip = await until("the strip to light", async () => stripOf(await see()));
    const row = rowFor(rowsOf(page), strip) ?? rowFor(rowsOf(page), "Any other");
    await technician.evaluate(letGoOn, dome, found(row?.[1], "the digit"));
    await until("the strip to go dark", async () => !stripOf(await see()));
    await technician.pressUp();
    const after = await see();
    if (!after || strikesIn(after) > strikesIn(sight)) return;
  }
}

/** Runs in the page, since a digit can be gone before a test has heard of it and answered. */
function letGoOn(css: string, digit: string): void {
  const dome = document.querySelector(css);
  const timer = dome?.closest("[data-testid=device]")?.querySelector("[role=timer]");
  if (!dome || !timer) throw new Error("The button has gone.");
  // The real press ends later, and its click must not count as a tap.
  dome.addEventListener("click", (click) => click.stopPropagation(), { once: true });
  const watch = () => {
    if (!timer.textContent.includes(digit)) return;
    watcher.disconnect();
    dome.dispatchEvent(new PointerEvent("pointerup", { bubbles: true }));
  };
  const watcher = new MutationObserver(watch);
  watcher.observe(timer, { characterData: true, childList: true, subtree: true });
  watch();
}

async function keypad({ page, sight: { keys }, click }: Job) {
  const rows = rowsOf(page);
  const columns = found(rows[0], "the columns").map((_, at) => rows.map((row) => row[at] ?? ""));
  const column = columns.find((column) => keys.every((key) => column.includes(key)));
  for (const symbol of found(column, `a column with ${keys}`).filter((symbol) =>
    keys.includes(symbol),
  )) {
    await click(`button:nth-child(${keys.indexOf(symbol) + 1})`);
  }
}

async function passwords({ page, sight, click }: Job) {
  const wheels = captured(sight.names, /^Wheel \d: (.+)/).map((letters) => letters.split(" "));
  const canSpell = (word: string) =>
    wheels.every((letters, at) => letters.includes(word.charAt(at)));
  const word = found(page.flatMap(({ words }) => words).find(canSpell), "a word that can be spelt");
  for (const [at, letters] of wheels.entries()) {
    const steps = letters.indexOf(word.charAt(at)) - letters.indexOf(sight.outputs[at] ?? "");
    const turn = `[aria-label="Wheel ${at + 1}, ${steps < 0 ? "previous" : "next"} letter"]`;
    for (let step = 0; step < Math.abs(steps); step++) await click(turn);
  }
  await click("button.main");
}

async function morseLight({ page, sight, see, click }: Job) {
  const rows = rowsOf(page);
  const codes = captured(sight.names, /^((?:dot|dash).*)/);
  const word = codes.map((code) => rows.find((row) => row[1] === code)?.[0]).join("");
  const setting = Number(found(rowFor(rows, word)?.[1], `the setting for ${word}`));
  for (let steps = 0; steps < 40; steps++) {
    const shown = Number((await see())?.outputs[0]);
    if (shown === setting) break;
    await click(`[aria-label="${shown < setting ? "Higher" : "Lower"} setting"]`);
  }
  await click("button.main");
}

async function sayItBack({ page, sight, see, click }: Job) {
  const tables = page.filter(({ rows }) => rows.length > 0);
  const { rows } = found(
    tables.find(({ heading }) => tables.length === 1 || holds(heading, sight)),
    "a table",
  );
  const strikes = strikesIn(sight);
  const column = found(rows[0], "its headings").findIndex(
    (heading) =>
      heading === "Press" ||
      (heading.includes("+") ? parseInt(heading) <= strikes : parseInt(heading) === strikes),
  );
  let flashes: string[] | undefined = sight.items;
  while (flashes) {
    for (const flash of flashes)
      await click(`[aria-label="${rowFor(rows, flash)?.[column]?.toLowerCase()} pad"]`);
    const answered: number = flashes.length;
    await until("the next round", async () => (await see())?.items.length !== answered);
    flashes = (await see())?.items;
  }
}
