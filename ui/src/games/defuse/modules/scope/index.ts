// The scope: one has the screen, and the other the knobs.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Knobs from "./Knobs.svelte";
import Screen from "./Screen.svelte";

export default {
  Face: Screen,
  Instrument: Knobs,
  name: () => t("ui-defuse-scope-name"),
  lesson: (partner) => t("ui-defuse-scope-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"scope">;
