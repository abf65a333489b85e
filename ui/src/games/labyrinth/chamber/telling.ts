// Puts a step into words.
import type { Chamber } from "../../../backend/generated/labyrinth";
import type { Refusal } from "../../../backend/generated/protocol";
import type { Cue } from "../../../kit/feedback";
import { labyrinth as words } from "../../../strings/labyrinth";

export type Move = {
  kind: "step" | "bump" | "fall";
  way: number;
  from: Chamber;
  /** Steps in a straight line, so that the Explorer need not count. */
  run: number;
  text: string;
  cue: Cue;
};

export type Attempt = {
  way: number;
  from: Chamber;
  to: Chamber;
  refusal: Refusal | null;
  partner: string;
  before: Move | null;
};

export function tell({ way, from, to, refusal, partner, before }: Attempt): Move {
  const { direction, passage } = from.sides[way] ?? from.sides[0];
  const name = words.directions[direction];
  const relative = from.explorer === "relative";
  const move = { way, from, run: 0 };
  if (refusal) {
    const isPassable = passage === "open" || passage === "gate";
    const text = isPassable
      ? refusal.message
      : words.blocked(name, words.passage(passage, from.scenery));
    return { ...move, kind: "bump", text, cue: "tap" };
  }
  if (to.trapsSprung > from.trapsSprung)
    return { ...move, kind: "fall", text: words.trapped(relative), cue: "bad" };

  const goesStraightOn = way === (relative ? 0 : before?.way);
  const step = {
    ...move,
    kind: "step" as const,
    run: 1 + (goesStraightOn ? (before?.run ?? 0) : 0),
  };
  if (to.lanternsLit > from.lanternsLit) {
    const left = to.lanternCount - to.lanternsLit;
    return { ...step, text: left ? words.litOne(left) : words.litAll(partner), cue: "good" };
  }
  const caveIn = to.sides.find((side) => side.passage === "rubble");
  if (caveIn) {
    const what = words.caveInAt(to.scenery, words.directions[caveIn.direction]);
    return { ...step, text: words.news(what, partner), cue: "turn" };
  }
  const straight = relative ? words.straightOn(step.run) : words.walked(name, step.run);
  const text = relative && way !== 0 ? words.turned(name) : straight;
  return { ...step, text, cue: "step" };
}

/** What stands on the Explorer's tile, or nothing. */
export function nameOfPlace({ landmark, lantern, inGateway }: Chamber): string {
  return landmark ?? (lantern ? words.lantern : inGateway ? words.gateway : "");
}

/** The whole chamber, for a screen reader. */
export function describeChamber(view: Chamber): string {
  const place = nameOfPlace(view);
  return `${place && `${place}. `}${describeSides(view)}`;
}

function describeSides({ sides, scenery }: Chamber): string {
  return sides
    .map(
      ({ direction, passage }) =>
        `${words.directions[direction]}: ${words.passage(passage, scenery)}.`,
    )
    .join(" ");
}
