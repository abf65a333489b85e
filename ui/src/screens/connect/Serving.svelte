<!-- @component The table of a device that hosts two browsers: one seat's code at a time, so that no camera sees both. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import QrIcon from "@lucide/svelte/icons/qr-code";
  import type { Link } from "../../backend/generated/protocol";
  import Headline from "../../components/Headline.svelte";
  import Option from "../../components/Option.svelte";
  import QrCode from "../../components/QrCode.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";
  import BrowserCode from "./BrowserCode.svelte";

  let { link }: { link: Link } = $props();

  const firstFree = $derived(
    link.invitations.findIndex(({ player, awaited }) => player === null || awaited !== null),
  );
  // Follows the first free seat, until a seat is tapped.
  let shown = $derived(firstFree);
  const invitation = $derived(link.invitations[shown]);
</script>

<div class="seats">
  {#each link.invitations as { player, awaited }, index (index)}
    <Option
      primary={index === shown}
      icon={player === null || awaited !== null ? QrIcon : Check}
      title={t("ui-lobby-phone", { number: index + 1 })}
      detail={awaited !== null
        ? t("ui-lobby-awaited", { name: awaited })
        : player === null
          ? t("ui-lobby-free")
          : player
            ? t("ui-lobby-seated", { name: player })
            : t("ui-lobby-seated-unnamed")}
      testid="serving-seat-{index}"
      onclick={() => (shown = shown === index ? firstFree : index)}
    />
  {/each}
</div>
{#if invitation}
  <BrowserCode urls={invitation.urls} />
{:else if link.status === "connected"}
  <Headline emblem title={t("ui-lobby-serving")} detail={t("ui-lobby-serving-detail")} />
{:else if link.code}
  <div class="stack" data-testid="serving-apps">
    <Waiting text={t("ui-lobby-serving-awaited")} />
    <QrCode text={link.code} label={t("ui-lobby-qr-label")} />
  </div>
{/if}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2);
  }
</style>
