// Reads the two defuse screens, by their text and accessible names, and follows the manual's English.
import type { Screen } from "./screen";

/** What stands under one heading of the manual. A table's first row is its headings. */
export type Passage = { heading: string; rules: string[]; rows: string[][]; words: string[] };

/** What the Technician can say about one module, and about the box around it. */
export interface Sight {
  /** The accessible name of everything on the box that has one. */
  box: string[];
  /** The same, for the module. */
  names: string[];
  /** The text of its unpressed keys, its list items and its read-outs. */
  keys: string[];
  items: string[];
  outputs: string[];
  timer: string;
}

/** Turns to a page, and reads it. */
export async function readPage(expert: Screen, title: string): Promise<Passage[]> {
  const tab = await until(`the ${title} tab`, () =>
    expert.evaluate((title) => {
      const tabs = [...document.querySelectorAll("[data-testid=manual] [role=tab]")];
      return tabs.findIndex((tab) => tab.textContent.trim() === title) + 1;
    }, title),
  );
  await expert.click(`[data-testid=manual] [role=tab]:nth-child(${tab})`);
  return until(`the ${title} page`, () => expert.evaluate(passagesOnShow, title));
}

/** Null once the module can no longer be worked. */
export function look(technician: Screen, module: string): Promise<Sight | null> {
  return technician.evaluate((module) => {
    const panel = document.querySelector(`${module}:enabled`);
    const box = panel?.closest("[data-testid=device]");
    if (!panel || !box) return null;
    const all = (root: Element, css: string) => [...root.querySelectorAll(css)];
    const names = (root: Element) =>
      all(root, "[aria-label]").map((one) => one.getAttribute("aria-label") ?? "");
    const texts = (css: string) => all(panel, css).map((one) => one.textContent.trim());
    return {
      box: names(box),
      names: names(panel),
      keys: texts("button[aria-pressed]"),
      items: texts("li"),
      outputs: texts("output, [role=status]"),
      timer: box.querySelector("[role=timer]")?.textContent ?? "",
    };
  }, module);
}

/** The words of the outcome of the first rule that fits. */
export function follow(rules: string[], sight: Sight): string[] {
  const rule = rules.find((rule) => holds(rule.slice(0, rule.lastIndexOf(", ")), sight));
  return found(rule, "a rule that fits")
    .replace(/^.*, |\.$/g, "")
    .split(" ");
}

/** Whether "If … and …" or "Otherwise" is true of what the Technician sees. */
export function holds(opening: string, sight: Sight): boolean {
  if (opening === "Otherwise") return true;
  return opening
    .replace(/^If /, "")
    .split(" and ")
    .every((clause) => isTrue(clause, sight));
}

export const NUMBERS = "no one two three four five six seven eight".split(" ");

/** The first group of each name that matches. */
export function captured(names: string[], pattern: RegExp): string[] {
  return names.flatMap((name) => pattern.exec(name)?.[1] ?? []);
}

export const wiresIn = ({ names }: Sight) => captured(names, /wire \d, (\w+)/i);

export function found<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`Could not find ${what}.`);
  return value;
}

/** Asks again until the answer is truthy. */
export async function until<T>(what: string, ask: () => Promise<T>): Promise<NonNullable<T>> {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline;) {
    const answer = await ask();
    if (answer) return answer;
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  throw new Error(`Waited in vain for ${what}.`);
}

function isTrue(clause: string, sight: Sight): boolean {
  const wires = wiresIn(sight);
  const serial = captured(sight.box, /^Serial number (.+)/).join();
  const read = (pattern: RegExp) => pattern.exec(clause)?.slice(1);
  let words;
  if ((words = read(/^there is an? (lit|unlit) indicator marked (\w+)$/))) {
    return sight.box.includes(`Indicator ${words[1]}, ${words[0]}`);
  }
  if (
    (words = read(
      /^there (?:is|are) (?:(exactly|at least|at most) )?(\w+) (?:(\w+) )?(wire|batter)/,
    ))
  ) {
    const [bound, number = "", color, thing] = words;
    const batteries = Number(captured(sight.box, /^(\d+) batter/)[0]);
    const count =
      thing === "wire" ? wires.filter((wire) => !color || wire === color).length : batteries;
    const excess = count - NUMBERS.indexOf(number);
    return bound === "at least" ? excess >= 0 : bound === "at most" ? excess <= 0 : excess === 0;
  }
  if ((words = read(/^(?:exactly )?(\w+) wires? (?:is|are) (\w+)$/))) {
    const [number, color] = words;
    return NUMBERS[wires.filter((wire) => wire === color).length] === number;
  }
  if ((words = read(/^the (first|last) wire is (\w+)$/)))
    return wires.at(words[0] === "first" ? 0 : -1) === words[1];
  if ((words = read(/^the serial number ends in an (odd|even) digit$/)))
    return /[13579]$/.test(serial) === (words[0] === "odd");
  if ((words = read(/^the serial number has (a|no) vowel$/)))
    return /[AEIOU]/.test(serial) === (words[0] === "a");
  if ((words = read(/^the button is (\w+)$/)))
    return captured(sight.names, /, (\w+) button$/)[0] === words[0];
  if ((words = read(/^(?:the button|it) says (.+)$/)))
    return captured(sight.names, /^(.+), \w+ button$/)[0] === words[0];
  throw new Error(`Could not understand “${clause}”.`);
}

/** Runs in the page. */
function passagesOnShow(title: string): Passage[] | null {
  const page = document.querySelector(`[data-testid=manual] article[aria-label="${title}"]`);
  if (!page) return null;
  const text = (element: Element) =>
    element.querySelector("[role=img]")?.getAttribute("aria-label") ??
    element.textContent.replace(/\s+/g, " ").trim();
  const passages: Passage[] = [];
  for (const element of page.querySelectorAll("h2, h3, li, tr, dl > div")) {
    const passage = passages.at(-1);
    if (element.matches("h2, h3"))
      passages.push({ heading: text(element), rules: [], rows: [], words: [] });
    else if (element.matches("li"))
      passage?.[element.matches("ol > li") ? "rules" : "words"].push(text(element));
    else passage?.rows.push([...element.children].map(text));
  }
  return passages;
}
