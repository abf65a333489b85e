<!-- @component Shows a browser seat's player how to get Two Keys for themselves, and stay the same player. -->
<script lang="ts" module>
  import { IS_BROWSER_SEAT } from "../../backend/platform";

  // Asked for at once, since the host may be gone by the time that it is wanted.
  let site = $state("");
  if (IS_BROWSER_SEAT) {
    void fetch("/web-app")
      .then(async (response) => (site = response.ok ? await response.text() : ""))
      .catch(() => undefined);
  }
</script>

<script lang="ts">
  import type { Player } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import CopyField from "../../components/CopyField.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import { linkWithKeys } from "./offeredKeys";
  import { place } from "../place.svelte";

  let { me }: { me: Player } = $props();

  // An exported keyring with only its player. The keys are on the host, which sends them at the next table.
  const text = $derived(
    JSON.stringify({ twoKeysKeyring: 1, player: me, keyring: { names: {}, pairs: [] } }),
  );
  const openSite = () => open(linkWithKeys(site, text), "_blank", "noopener");
</script>

<Sheet title={t("ui-get-title")} onclose={() => (place.sheet = "")} testid="get-the-app">
  <p>{t("ui-get-why")}</p>
  {#if site}
    <Button variant="primary" data-testid="open-site" onclick={openSite}>{t("ui-get-open")}</Button>
  {/if}
  <p class="muted">{t("ui-get-by-hand")}</p>
  <CopyField {text} label={t("ui-get-pass")} action={t("ui-get-copy")} testid="player-pass" />
</Sheet>
