// The story engine's screens.
import catalogue from "virtual:catalogue/story";
import type { Action, Options, View } from "../../backend/generated/story";
import { t } from "../../words";
import type { EngineUi } from "../engine";
import Board from "./Board.svelte";
import Debrief from "./Debrief.svelte";
import Setup from "./Setup.svelte";

function setupCard() {
  return {
    title: t("ui-story-mystery-title"),
    tagline: t("ui-story-mystery-tagline"),
    roles: {
      A: { name: t("ui-story-mystery-role-a"), blurb: "" },
      B: { name: t("ui-story-mystery-role-b"), blurb: "" },
    },
  };
}

export default { catalogue, Board, Debrief, Setup, setupCard } satisfies EngineUi<
  View,
  Action,
  Options
>;
