// The claw: one steers sideways, and the other up and down.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Claw from "./Claw.svelte";
import Winch from "./Winch.svelte";

export default {
  Face: Claw,
  Instrument: Winch,
  name: () => t("ui-defuse-claw-name"),
  lesson: (partner) => t("ui-defuse-claw-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"claw">;
