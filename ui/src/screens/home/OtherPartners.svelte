<!-- @component The partners before the latest: the first few in a row, and all of them in a sheet. -->
<script lang="ts">
  import Ellipsis from "@lucide/svelte/icons/ellipsis";
  import Globe from "@lucide/svelte/icons/globe";
  import HeartHandshake from "@lucide/svelte/icons/heart-handshake";
  import QrCode from "@lucide/svelte/icons/qr-code";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import type { Contact } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Option from "../../components/Option.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import { meet } from "./meet";

  let { contacts }: { contacts: Contact[] } = $props();

  const IN_THE_ROW = 2;
  const ICONS = {
    app: HeartHandshake,
    browser: Globe,
    "one-device": Smartphone,
    code: QrCode,
    unlinked: WifiOff,
  };
</script>

<div class="row" role="group" aria-label={t("ui-home-others")}>
  {#each contacts.slice(0, IN_THE_ROW) as { player, way } (player.id)}
    <Button
      icon={ICONS[way]}
      label={t("ui-home-back-to", { name: player.name })}
      data-testid="other-partner"
      onclick={() => meet(player.name, player.id)}
    >
      <bdi>{contacts.length > 1 ? player.name : t("ui-home-back-to", { name: player.name })}</bdi>
    </Button>
  {/each}
  {#if contacts.length > IN_THE_ROW}
    <Button
      icon={Ellipsis}
      label={t("ui-home-others")}
      data-testid="all-partners"
      onclick={() => (place.sheet = "partners")}
    />
  {/if}
</div>

{#if place.sheet === "partners"}
  <Sheet title={t("ui-home-others")} onclose={() => (place.sheet = "")} testid="partners-sheet">
    {#each contacts as { player, way } (player.id)}
      <Option
        icon={ICONS[way]}
        title={t("ui-home-back-to", { name: player.name })}
        detail={t("ui-home-way", { way })}
        testid="partner-choice"
        onclick={() => meet(player.name, player.id)}
      />
    {/each}
  </Sheet>
{/if}

<style>
  .row {
    display: flex;
    gap: var(--space-2);
  }
  .row > :global(:not(.round)) {
    flex: 1 1 0;
    min-width: 0;
  }
  bdi {
    display: block;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .row :global(span) {
    min-width: 0;
  }
</style>
