// The till engine's screens.
import type { Action, View } from "../../backend/generated/till";
import type { EngineUi } from "../engine";
import Board from "./Board.svelte";
import Debrief from "./Debrief.svelte";

export default { Board, Debrief, ownClock: true } satisfies EngineUi<View, Action>;
