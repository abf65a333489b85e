// The till engine's screens.
import catalogue from "virtual:catalogue/till";
import type { Action, View } from "../../backend/generated/till";
import type { EngineUi } from "../engine";
import Board from "./Board.svelte";
import Debrief from "./Debrief.svelte";

export default { catalogue, Board, Debrief, ownClock: true } satisfies EngineUi<View, Action>;
