// The boiler: one watches the gauge, and the other opens the valves.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Boiler from "./Boiler.svelte";
import PressureBar from "./PressureBar.svelte";
import Valves from "./Valves.svelte";

export default {
  Face: Boiler,
  Instrument: Valves,
  Pinned: PressureBar,
  name: () => t("ui-defuse-boiler-name"),
  lesson: (partner) => t("ui-defuse-boiler-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"boiler">;
