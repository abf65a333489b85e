// Puts a step into words.
import type { Chamber, Passage } from "../../../backend/generated/labyrinth";
import type { Refusal } from "../../../backend/generated/protocol";
import type { Cue } from "../../../kit/feedback";
import { t, wordMessage, wordRefusal } from "../../../words";

export type Move = {
  kind: "step" | "bump" | "fall" | "caught" | "wait";
  way: number;
  from: Chamber;
  /** Steps in a straight line, so that the Explorer need not count. */
  run: number;
  text: string;
  cue: Cue;
};

export type Attempt = {
  /** Null for a wait. */
  way: number | null;
  from: Chamber;
  to: Chamber;
  refusal: Refusal | null;
  partner: string;
  before: Move | null;
};

export const isPassable = (passage: Passage) =>
  ["open", "gate", "door", "drained"].includes(passage);

export function narrate({ way: tried, from, to, refusal, partner, before }: Attempt): Move {
  const way = tried ?? before?.way ?? 0;
  const { direction, passage } = from.sides[way] ?? from.sides[0];

  const relative = from.explorer === "relative";
  const move = { way, from, run: 0 };
  if (refusal) {
    const text =
      tried === null || isPassable(passage)
        ? wordRefusal(refusal)
        : t("ui-labyrinth-blocked", { direction, passage, scenery: from.scenery });
    return { ...move, kind: "bump", text, cue: "tap" };
  }
  if ((to.works?.timesCaught ?? 0) > (from.works?.timesCaught ?? 0))
    return { ...move, kind: "caught", text: t("ui-labyrinth-caught", { relative }), cue: "bad" };
  if (to.trapsSprung > from.trapsSprung)
    return { ...move, kind: "fall", text: t("ui-labyrinth-trapped", { relative }), cue: "bad" };
  if (tried === null)
    return {
      ...move,
      kind: "wait",
      run: before?.run ?? 0,
      text: t("ui-labyrinth-waited"),
      cue: "tap",
    };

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

/** What a lever did to the Explorer's tile. */
export function narrateLever(from: Chamber, to: Chamber): string {
  const sides = describeSides(to).filter(
    (_, way) => to.sides[way]?.passage !== from.sides[way]?.passage,
  );
  return sides.length
    ? t("ui-labyrinth-clank-moves", { sides: sides.join(" ") })
    : t("ui-labyrinth-clank");
}

/** What stands on the Explorer's tile, or nothing. */
export function nameOfPlace({
  landmark,
  landmarkText,
  lantern,
  inGateway,
  works,
}: Chamber): string {
  if (landmark !== null) return wordMessage(landmarkText, landmark);
  if (works?.inDoorway) return t("ui-labyrinth-doorway");
  if (works && works.depthHere !== null)
    return t("ui-labyrinth-in-basin", { depth: works.depthHere });
  return lantern ? t("ui-labyrinth-lantern") : inGateway ? t("ui-labyrinth-gateway") : "";
}

/** The whole chamber, for a screen reader. */
export function describeChamber(view: Chamber): string {
  const place = nameOfPlace(view);
  const tiles = view.works?.gooseDistance;
  const goose = tiles ? [t("ui-labyrinth-goose-near", { tiles })] : [];
  const sides = [...describeSides(view), ...goose].join(" ");
  return place ? t("ui-labyrinth-chamber", { place, sides }) : sides;
}

function describeSides({ sides, scenery, works }: Chamber): string[] {
  return sides.map(({ direction, passage }, way) => {
    const depth = works?.depths[way];
    return depth
      ? t("ui-labyrinth-water-side", { direction, depth })
      : t("ui-labyrinth-side", { direction, passage, scenery });
  });
}
