// The scales: find the loads that the two pans need.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Scales from "./Scales.svelte";

export default {
  Face: Scales,
  Instrument: Scales,
  name: () => t("ui-defuse-scales-name"),
  lesson: (partner) => t("ui-defuse-scales-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"scales">;
