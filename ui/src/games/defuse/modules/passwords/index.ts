// Passwords: spell a word on five wheels.
import { t } from "../../../../words";
import type { BombModule } from "../module";
import Passwords from "./Passwords.svelte";

export default {
  Face: Passwords,
  name: () => t("ui-defuse-passwords-name"),
  lesson: (partner) => t("ui-defuse-passwords-lesson", { partner }),
  width: "wide",
} satisfies BombModule<"passwords">;
