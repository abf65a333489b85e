// The twin locks: describe each other's lock, and turn together.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Lock from "./Lock.svelte";

export default {
  Face: Lock,
  Instrument: Lock,
  needsBothScreens: true,
  name: () => t("ui-defuse-twin-locks-name"),
  lesson: (partner) => t("ui-defuse-twin-locks-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"twinLocks">;
