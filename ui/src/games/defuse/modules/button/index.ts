// The button: tap it, or hold it and let go on time.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import BigButton from "./BigButton.svelte";

export default {
  Face: BigButton,
  name: () => t("ui-defuse-button-name"),
  lesson: (partner) => t("ui-defuse-button-lesson", { partner }),
  width: "narrow",
  isBasic: true,
} satisfies BombModule<"button">;
