// How the two players solve each module that both have an end of, from what their screens say.
import { captured, follow, found, until, type Passage, type Sight } from "./defuseReading";
import type { Screen } from "./screen";

/** One player's plate for a module. */
export class End {
  readonly screen: Screen;
  readonly plate: string;

  constructor(screen: Screen, plate: string) {
    this.screen = screen;
    this.plate = plate;
  }

  /** Every name, read-out and list item on it. Empty once it is safe. */
  says(): Promise<string[]> {
    return this.screen.evaluate((plate) => {
      const css = `${plate}:enabled :is([aria-label], li:not([aria-hidden]), p, output)`;
      const words = (one: Element) => one.getAttribute("aria-label") ?? one.textContent;
      return [...document.querySelectorAll(css)].map((one) =>
        words(one)
          .replace(/[\u2068\u2069]/g, "")
          .trim(),
      );
    }, this.plate);
  }

  async all(pattern: RegExp): Promise<string[]> {
    return captured(await this.says(), pattern);
  }

  async one(pattern: RegExp): Promise<string | undefined> {
    return (await this.all(pattern))[0];
  }

  /** Presses the control with this name, or else the main one. */
  press(name?: string): Promise<void> {
    return this.screen.click(`${this.plate} ${name ? `[aria-label="${name}"]` : "button.main"}`);
  }
}

export type Talk = { box: End; panel: End; page: Passage[]; sight: Sight };

export const LIVE_SOLVERS: Record<string, (talk: Talk) => Promise<void>> = {
  Scope: scope,
  Scales: scales,
  Claw: claw,
  Sonar: sonar,
  "Twin Locks": twinLocks,
  async Boiler(talk) {
    while ((await talk.box.says()).length > 0) await vent(talk);
  },
};

/** How the first rule that fits ends. */
function verdict({ page, sight }: Talk): string {
  const rules = page.flatMap(({ rules }) => rules);
  // `follow` takes a rule's last comma to end its condition.
  return follow(
    rules.map((rule) => rule.replace(/(?<=,.*),/g, ";")),
    sight,
  ).join(" ");
}

const lookUp = ({ page }: Talk, name: string) =>
  found(
    page
      .flatMap(({ rows }) => rows)
      .find(([first]) => first?.toLowerCase() === name.toLowerCase())?.[1],
    `a row for ${name}`,
  );

async function scope(talk: Talk) {
  const { box, panel } = talk;
  const ghost = found(await box.one(/^Ghost: (.+)/), "the ghost").split(", ");
  const trace = () => box.one(/^Trace: (.+)/);
  for (const [at, aspect] of ["shape", "peaks", "height"].entries()) {
    const knob = new RegExp(`${aspect} \\D*(\\d)`).exec(verdict(talk))?.[1];
    for (let now = await trace(); now?.split(", ")[at] !== ghost[at]; now = await trace()) {
      await panel.press(`Knob ${knob}, clockwise`);
      await until("the trace to move", async () => (await trace()) !== now);
    }
  }
  await box.press();
}

async function scales(talk: Talk) {
  const [, by = 0, way] = /(\d) (more|less)/.exec(verdict(talk)) ?? [];
  const loadsAt = async (end: End) => {
    const weights = (await end.all(/^Weight of (\d+)/)).map(Number);
    return weights.flatMap((one, at) =>
      weights.slice(at + 1).map((other) => [one, other] as const),
    );
  };
  const [onBox, onPanel] = [await loadsAt(talk.box), await loadsAt(talk.panel)];
  const margin = Number(by) * (way === "less" ? -1 : 1);
  const answers = onBox.flatMap((a) =>
    onPanel
      .filter((b) => b[0] + b[1] - a[0] - a[1] === margin)
      .map(
        (b) =>
          [
            [talk.box, a],
            [talk.panel, b],
          ] as const,
      ),
  );
  for (const [end, load] of found(answers[0], "two loads")) {
    for (const weight of load) await end.press(`Weight of ${weight}`);
    await end.press();
  }
}

const WAYS = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] } as const;

async function claw(talk: Talk) {
  const { box, panel } = talk;
  const goal = await box.one(new RegExp(`^The ${verdict(talk).split(" ").at(-1)} is at (..)`));
  const [floors, walls] = [await box.all(/below (..)/), await panel.all(/right of (..)/)];
  const AT = /^The claw is at (..)/;
  const routes = new Map([[found(await box.one(AT), "the claw"), [] as [string, string][]]]);
  for (const [square, route] of routes) {
    for (const [way, [across, down]] of Object.entries(WAYS)) {
      const next = String.fromCharCode(square.charCodeAt(0) + across, square.charCodeAt(1) + down);
      const isBarred = (down ? floors : walls).includes(square < next ? square : next);
      if (/[A-D][1-4]/.test(next) && !isBarred && !routes.has(next))
        routes.set(next, [...route, [way, next]]);
    }
  }
  for (const [way, next] of found(routes.get(goal ?? ""), "a route")) {
    await (/left|right/.test(way) ? box : panel).press(`Claw ${way}`);
    for (const end of [box, panel])
      await until("the claw to move", async () => (await end.one(AT)) === next);
  }
  await box.press();
}

async function sonar(talk: Talk) {
  const squares = await talk.panel.all(/^([A-E]\d)$/);
  const apart = (one: string, other: string, at: number) =>
    Math.abs(one.charCodeAt(at) - other.charCodeAt(at));
  const steps = (one: string, other: string) =>
    Math.min(4, apart(one, other, 0) + apart(one, other, 1));
  let left = squares;
  const kindsOfEcho = (ping: string) => new Set(left.map((square) => steps(ping, square))).size;
  for (let number = 1; left.length > 1; number++) {
    const ping = squares.reduce((best, one) => (kindsOfEcho(one) > kindsOfEcho(best) ? one : best));
    await talk.panel.press(ping);
    const color = await until("an echo", () => talk.box.one(new RegExp(`^${number} (\\w+)$`)));
    const distance = parseInt(lookUp(talk, color)) || 0;
    left = left.filter((square) => steps(ping, square) === distance);
  }
  await talk.box.press(found(left[0], "the fuse"));
  await talk.box.press();
}

async function vent(talk: Talk): Promise<void> {
  const noise = () => talk.box.one(/^([A-Z]+)$/);
  const heard = found(await noise(), "a noise");
  await talk.panel.press(`Valve ${lookUp(talk, heard)}`);
  await until("another noise", async () => (await noise()) !== heard);
}

const OPPOSITES: Record<string, string> = { short: "tall", medium: "medium", tall: "short" };

async function twinLocks(talk: Talk) {
  const { box, panel } = talk;
  for (const [own, other] of [
    [box, panel],
    [panel, box],
  ] as const) {
    let teeth = found(await other.one(/pattern: (.+)/), "a pattern").split(", ");
    if (verdict(talk).includes("backwards")) teeth.reverse();
    if (verdict(talk).includes("opposite")) teeth = teeth.map((tooth) => OPPOSITES[tooth] ?? "");
    await own.press(found(await own.one(new RegExp(`^(Key \\d: ${teeth.join(", ")})$`)), "a key"));
  }
  // Both have a finger on the button before either lets go, as a count of three would have it.
  for (const { screen, plate } of [box, panel]) await screen.pressDown(`${plate} button.main`);
  await Promise.all([box, panel].map(({ screen }) => screen.pressUp()));
}
