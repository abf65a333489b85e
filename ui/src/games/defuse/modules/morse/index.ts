// The Morse light: read a word, and send its setting.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import MorseLight from "./MorseLight.svelte";

export default {
  Face: MorseLight,
  name: () => t("ui-defuse-morse-name"),
  lesson: (partner) => t("ui-defuse-morse-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"morse">;
