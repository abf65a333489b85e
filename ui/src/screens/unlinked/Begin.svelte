<!-- @component Opens a table with no link, to choose a game or to take the partner's code. -->
<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import Library from "@lucide/svelte/icons/library";
  import { tick, untrack } from "svelte";
  import { run } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import Option from "../../components/Option.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import TextField from "../../components/TextField.svelte";
  import { t } from "../../words";
  import { NAME_FIELD } from "../home/nameField";
  import { place } from "../place.svelte";

  let { app }: { app: State } = $props();

  let partner = $state(untrack(() => place.returningTo || (app.contacts[0]?.player.name ?? "")));

  async function open(sheet: "" | "deal-code") {
    if (!(await run({ type: "unlinked", partner }))) return;
    // Arriving at the library closes every sheet, so this one opens after that.
    await tick();
    place.sheet = sheet;
  }
</script>

<Sheet title={t("ui-home-no-link")} onclose={() => (place.sheet = "")} testid="no-link-sheet">
  <p class="muted">{t("ui-unlinked-about")}</p>
  <TextField
    {...NAME_FIELD}
    label={t("ui-one-device-partner")}
    bind:value={partner}
    enterkeyhint="done"
    data-testid="partner-input"
  />
  <Option
    primary
    icon={Library}
    title={t("ui-unlinked-choose")}
    detail={t("ui-unlinked-choose-detail")}
    testid="no-link-choose"
    onclick={() => open("")}
  />
  <Option
    icon={Keyboard}
    title={t("ui-unlinked-enter")}
    detail={t("ui-unlinked-enter-detail")}
    testid="no-link-enter"
    onclick={() => open("deal-code")}
  />
</Sheet>
