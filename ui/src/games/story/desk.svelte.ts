// What a player keeps to themselves: notes, marks, the open pane and an unsent answer. It is saved as scratch data.
import { createContext, untrack } from "svelte";
import type { JsonValue, Play } from "../../backend/generated/protocol";

export type PaneId = "clues" | "earlier" | "people" | "lock";
export type Verdict = "circled" | "crossed";

export type Desk = {
  notes: string;
  notepadOpen: boolean;
  /** By suspect id. */
  verdicts: Record<string, Verdict | null>;
  /** The ringed squares of each grid, by clue id. */
  rings: Record<string, number[]>;
  /** The stage that `pane` and `draft` belong to. */
  stage: number;
  pane: PaneId;
  /** The parts of an answer that has not been sent. */
  draft: string[];
};

const [getDesk, setDesk] = createContext<Desk>();
export { getDesk };

/** Call while the board initialises. Its descendants reach the desk through `getDesk`. */
export function openDesk(play: Play, scratch: (key: string, value: JsonValue) => void): Desk {
  const saved = play.scratch.desk as Partial<Desk> | undefined;
  const desk = $state<Desk>({
    notes: "",
    notepadOpen: false,
    verdicts: {},
    rings: {},
    pane: "clues",
    draft: [],
    ...saved,
    ...(saved?.stage === play.stage ? {} : { pane: "clues", draft: [], notepadOpen: false }),
    stage: play.stage,
  });

  let lastSaved = JSON.stringify(untrack(() => desk));
  // Notes from a linked evening, which this device lacked when it played on with no link.
  const earlier = (play.scratch["earlier:desk"] as Partial<Desk> | undefined)?.notes?.trim();
  if (earlier !== undefined) {
    untrack(() => {
      if (!desk.notes.includes(earlier)) desk.notes = `${earlier}\n${desk.notes}`;
      scratch("earlier:desk", null);
    });
  }

  function save() {
    const now = JSON.stringify(desk);
    if (now !== lastSaved) untrack(() => scratch("desk", JSON.parse(now) as JsonValue));
    lastSaved = now;
  }

  $effect(save);
  return setDesk(desk);
}
