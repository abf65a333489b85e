<!-- @component A deal code in groups to read aloud, or as a QR code. -->
<script lang="ts">
  import QrIcon from "@lucide/svelte/icons/qr-code";
  import Button from "../../components/Button.svelte";
  import QrCode from "../../components/QrCode.svelte";
  import { t } from "../../words";

  let { code }: { code: string } = $props();
  let isDrawn = $state(false);
</script>

<div class="line">
  <p dir="ltr" translate="no" data-testid="deal-code">
    {#each code.match(/.{1,4}/g) ?? [] as group, index (index)}<span>{group}</span>{/each}
  </p>
  <Button
    variant="quiet"
    icon={QrIcon}
    label={t("ui-unlinked-qr")}
    aria-pressed={isDrawn}
    data-testid="show-qr"
    onclick={() => (isDrawn = !isDrawn)}
  />
</div>
{#if isDrawn}<div class="drawn"><QrCode text={code} label={t("ui-unlinked-qr")} /></div>{/if}

<style>
  .line {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-1);
  }
  p {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.5em;
    color: var(--accent-text);
    font: 700 clamp(1.25rem, 6.6vw, 2rem) / 1.3 var(--font-mono);
  }
  .drawn {
    width: min(100%, 220px);
    margin-inline: auto;
  }
</style>
