// The screens of the labyrinth engine.
import type { Action, Options, View } from "../../backend/generated/labyrinth";
import { labyrinth } from "../../strings/labyrinth";
import type { EngineUi } from "../engine";
import Board from "./Board.svelte";
import Debrief from "./Debrief.svelte";
import Setup from "./Setup.svelte";

const { title, tagline } = labyrinth.endless;

export default { Board, Debrief, Setup, setupCard: { title, tagline } } satisfies EngineUi<
  View,
  Action,
  Options
>;
