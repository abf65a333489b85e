// Puts a step into words.
import type { Chamber } from "../../../backend/generated/labyrinth";
import type { Refusal } from "../../../backend/generated/protocol";
import type { Cue } from "../../../kit/feedback";
import { t, wordMessage, wordRefusal } from "../../../words";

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

export function narrate({ way, from, to, refusal, partner, before }: Attempt): Move {
  const { direction, passage } = from.sides[way] ?? from.sides[0];

  const relative = from.explorer === "relative";
  const move = { way, from, run: 0 };
  if (refusal) {
    const isPassable = passage === "open" || passage === "gate";
    const text = isPassable
      ? wordRefusal(refusal)
      : t("ui-labyrinth-blocked", { direction, passage, scenery: from.scenery });
    return { ...move, kind: "bump", text, cue: "tap" };
  }
  if (to.trapsSprung > from.trapsSprung)
    return { ...move, kind: "fall", text: t("ui-labyrinth-trapped", { relative }), cue: "bad" };

  const goesStraightOn = way === (relative ? 0 : before?.way);
  const step = {
    ...move,
    kind: "step" as const,
    run: 1 + (goesStraightOn ? (before?.run ?? 0) : 0),
  };
  if (to.lanternsLit > from.lanternsLit) {
    const left = to.lanternCount - to.lanternsLit;
    return {
      ...step,
      text: left ? t("ui-labyrinth-lit-one", { left }) : t("ui-labyrinth-lit-all", { partner }),
      cue: "good",
    };
  }
  const caveIn = to.sides.find((side) => side.passage === "rubble");
  if (caveIn) {
    const text = t("ui-labyrinth-cave-in", { ...caveIn, scenery: to.scenery, partner });
    return { ...step, text, cue: "turn" };
  }
  const straight = relative
    ? t("ui-labyrinth-straight-on", { steps: step.run })
    : t("ui-labyrinth-walked", { direction, steps: step.run });
  const text = relative && way !== 0 ? t("ui-labyrinth-turned", { direction }) : straight;
  return { ...step, text, cue: "step" };
}

/** What stands on the Explorer's tile, or nothing. */
export function nameOfPlace({ landmark, landmarkText, lantern, inGateway }: Chamber): string {
  if (landmark !== null) return wordMessage(landmarkText, landmark);
  return lantern ? t("ui-labyrinth-lantern") : inGateway ? t("ui-labyrinth-gateway") : "";
}

/** The whole chamber, for a screen reader. */
export function describeChamber(view: Chamber): string {
  const place = nameOfPlace(view);
  const sides = describeSides(view);
  return place ? t("ui-labyrinth-chamber", { place, sides }) : sides;
}

function describeSides({ sides, scenery }: Chamber): string {
  return sides.map((side) => t("ui-labyrinth-side", { ...side, scenery })).join(" ");
}
