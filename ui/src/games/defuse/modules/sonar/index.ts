// The sonar: one pings, and the other sees the echoes and drills.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Echoes from "./Echoes.svelte";
import Pinger from "./Pinger.svelte";

export default {
  Face: Echoes,
  Instrument: Pinger,
  name: () => t("ui-defuse-sonar-name"),
  lesson: (partner) => t("ui-defuse-sonar-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"sonar">;
