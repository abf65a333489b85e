// The screens of the labyrinth engine.
import catalogue from "virtual:catalogue/labyrinth";
import type { Action, Options, View } from "../../backend/generated/labyrinth";
import { t } from "../../words";
import type { EngineUi } from "../engine";
import Board from "./Board.svelte";
import Debrief from "./Debrief.svelte";
import Setup from "./Setup.svelte";

export default {
  catalogue,
  Board,
  Debrief,
  Setup,
  setupCard: () => ({
    title: t("ui-labyrinth-endless-title"),
    tagline: t("ui-labyrinth-endless-tagline"),
  }),
} satisfies EngineUi<View, Action, Options>;
