// The story engine's screens.
import catalogue from "virtual:catalogue/story";
import type { Action, View } from "../../backend/generated/story";
import type { EngineUi } from "../engine";
import Board from "./Board.svelte";
import Debrief from "./Debrief.svelte";

export default { catalogue, Board, Debrief } satisfies EngineUi<View, Action>;
