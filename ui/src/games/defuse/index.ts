// The screens of the defuse engine.
import catalogue from "virtual:catalogue/defuse";
import type { Action, Options, View } from "../../backend/generated/defuse";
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
    title: t("ui-defuse-setup-card-title"),
    tagline: t("ui-defuse-setup-card-tagline"),
  }),
  ownClock: true,
} satisfies EngineUi<View, Action, Options>;
