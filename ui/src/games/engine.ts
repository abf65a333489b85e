// What an engine gives the frame, and what the frame gives an engine.
import type { Component, Snippet } from "svelte";
import type { Card, JsonValue, Play, Refusal } from "../backend/generated/protocol";

/** The default export of `games/<engine>/index.ts`. */
export interface EngineUi<View = never, Action = unknown, Options = unknown> {
  /** Its words: `virtual:catalogue/<engine>`. */
  catalogue: string;
  /** Fills the screen under the top bar while a stage is played. */
  Board: Component<BoardProps<View, Action>>;
  /** The engine's part of the debrief, lost and won screens. */
  Debrief: Component<BoardProps<View, Action>>;
  /** Options for an endless or practice game. */
  Setup?: Component<SetupProps<Options>, SetupExports>;
  /** How the library presents `Setup`. */
  setupCard?: () => { title: string; tagline: string; roles?: Card["roles"] };
  /** Keeps the clock out of the top bar, for a board that draws its own or needs none. */
  ownClock?: boolean;
}

export interface BoardProps<View, Action = JsonValue> {
  play: Play;
  /** `play.view`, as the engine's own type. */
  view: View;
  /** Makes a move. Resolves after the state that it caused, with the refusal if there was one and the screen is still there. */
  act: (action: Action) => Promise<Refusal | null>;
  /** Saves a value of this seat's own, outside the rules. It comes back in `play.scratch`. */
  scratch: (key: string, value: JsonValue) => void;
}

export interface SetupProps<Options = JsonValue> {
  /** Starts the game. The frame has already asked for the role, and shows any refusal. */
  start: (options: Options) => void;
}

export interface SetupExports {
  /** Stays in reach at the foot of the sheet while the options scroll. */
  footer?: Snippet;
}
