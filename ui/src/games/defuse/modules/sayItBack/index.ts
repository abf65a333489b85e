// Say It Back: answer each flash with a pad.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import SayItBack from "./SayItBack.svelte";

export default {
  Face: SayItBack,
  name: () => t("ui-defuse-say-it-back-name"),
  lesson: (partner) => t("ui-defuse-say-it-back-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"sayItBack">;
