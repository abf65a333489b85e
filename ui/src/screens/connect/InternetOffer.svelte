<!-- @component Asks for the player's consent to internet play, while they have not given it. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import { run } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import { IS_WEB_APP } from "../../backend/platform";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";

  type Props = { link: Link; primary?: boolean; onagreed?: () => void };
  let { link, primary = false, onagreed }: Props = $props();

  async function agree() {
    if (await run({ type: "settings", internet: true })) onagreed?.();
  }
</script>

{#if link.internet === "off"}
  <section class="panel stack" data-testid="internet-offer">
    <div>
      <h2>{IS_WEB_APP ? t("ui-web-consent-title") : t("ui-internet-question")}</h2>
      <p class="muted">{t("ui-internet-consent")}</p>
    </div>
    <Button
      variant={primary ? "primary" : "secondary"}
      icon={Globe}
      data-testid="agree-to-internet"
      onclick={agree}
    >
      {t("ui-internet-agree")}
    </Button>
  </section>
{/if}

<style>
  section {
    gap: var(--space-3);
    text-align: start;
    text-wrap: pretty;
  }
  h2 {
    margin-bottom: 2px;
    font-size: var(--text-large);
  }
</style>
