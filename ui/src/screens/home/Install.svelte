<!-- @component In the web app, once there is a key to lose: says where keys are kept, and offers the Home Screen. -->
<script lang="ts" module>
  import { IS_WEB_APP } from "../../backend/platform";

  type InstallPrompt = Event & { prompt(): Promise<unknown> };

  // It comes once, perhaps long before home is shown.
  let offer = $state.raw<InstallPrompt>();
  if (IS_WEB_APP) {
    addEventListener("beforeinstallprompt", (event) => {
      event.preventDefault();
      offer = event as InstallPrompt;
    });
  }
</script>

<script lang="ts">
  import SquarePlus from "@lucide/svelte/icons/square-plus";
  import { currentState } from "../../backend/app.svelte";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";

  const isInstalled = matchMedia("(display-mode: standalone)").matches;
  // Only Safari on an iPhone or iPad has this, and only there is the installed app's storage its own.
  const isApple = "standalone" in navigator;

  async function install() {
    await offer?.prompt();
    offer = undefined;
    place.sheet = "";
  }
</script>

{#if !isInstalled && currentState()?.keys.length}
  <Button
    variant="quiet"
    icon={SquarePlus}
    data-testid="open-install"
    onclick={() => (place.sheet = "install")}
  >
    {t("ui-web-install-open")}
  </Button>
{/if}

{#if place.sheet === "install"}
  <Sheet title={t("ui-web-install-title")} onclose={() => (place.sheet = "")} testid="install">
    <p>{t("ui-web-install-why")}</p>
    {#if offer}
      <Button variant="primary" onclick={install}>{t("ui-web-install")}</Button>
    {:else}
      <p class="panel">{t("ui-web-install-how", { isApple })}</p>
    {/if}
    {#if isApple}<p class="muted">{t("ui-web-install-carry")}</p>{/if}
    <Button onclick={() => (place.sheet = "move-keys")}>{t("ui-move-keys-title")}</Button>
  </Sheet>
{/if}
