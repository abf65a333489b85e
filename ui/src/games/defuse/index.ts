// The screens of the defuse engine.
import type { Action, Options, View } from "../../backend/generated/defuse";
import { defuse } from "../../strings/defuse";
import type { EngineUi } from "../engine";
import Board from "./Board.svelte";
import Debrief from "./Debrief.svelte";
import Setup from "./Setup.svelte";

export default {
  Board,
  Debrief,
  Setup,
  setupCard: defuse.setup.card,
  ownClock: true,
} satisfies EngineUi<View, Action, Options>;
