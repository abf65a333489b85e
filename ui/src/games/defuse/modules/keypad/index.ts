// The keypad: press four symbols in order.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Keypad from "./Keypad.svelte";
import { withoutPictures } from "../../drawings/symbols";

export default {
  Face: Keypad,
  name: () => t("ui-defuse-keypad-name"),
  lesson: (partner) => t("ui-defuse-keypad-lesson", { partner }),
  width: "narrow",
  isBasic: true,
  formatAnswer: withoutPictures,
} satisfies BombModule<"keypad">;
