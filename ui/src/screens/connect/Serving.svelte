<!-- @component The table of a device that hosts two browsers: one seat's code at a time, so that no camera sees both. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import QrIcon from "@lucide/svelte/icons/qr-code";
  import type { Link } from "../../backend/generated/protocol";
  import Headline from "../../components/Headline.svelte";
  import Option from "../../components/Option.svelte";
  import { lobby } from "../../strings/connect";
  import BrowserCode from "./BrowserCode.svelte";

  let { link }: { link: Link } = $props();

  const firstFree = $derived(link.invitations.findIndex(({ player }) => player === null));
  // Follows the first free seat, until a seat is tapped.
  let shown = $derived(firstFree);
  const invitation = $derived(link.invitations[shown]);
</script>

<div class="seats">
  {#each link.invitations as { player }, index (index)}
    <Option
      primary={index === shown}
      icon={player === null ? QrIcon : Check}
      title={lobby.phone(index)}
      detail={player === null ? lobby.free : lobby.seated(player)}
      testid="serving-seat-{index}"
      onclick={() => (shown = shown === index ? firstFree : index)}
    />
  {/each}
</div>
{#if invitation}
  <BrowserCode urls={invitation.urls} />
{:else}
  <Headline emblem title={lobby.serving} detail={lobby.servingDetail} />
{/if}

<style>
  .seats {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(15rem, 100%), 1fr));
    gap: var(--space-2);
  }
</style>
