// Wires: cut the right one.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Wires from "./Wires.svelte";

export default {
  Face: Wires,
  name: () => t("ui-defuse-wires-name"),
  lesson: (partner) => t("ui-defuse-wires-lesson", { partner }),
  width: "wide",
  isBasic: true,
} satisfies BombModule<"wires">;
