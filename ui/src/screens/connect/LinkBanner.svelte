<!-- @component Shows that the partner is out of reach, and offers the ways back. -->
<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import type { Link, Play } from "../../backend/generated/protocol";
  import { onOneDevice } from "../../backend/questions";
  import Banner from "../../components/Banner.svelte";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { common } from "../../strings/common";
  import { banner, door } from "../../strings/connect";
  import { getUp, place } from "../place.svelte";
  import Invitation from "./Invitation.svelte";
  import Trouble from "./Trouble.svelte";

  let { link, play }: { link: Link; play: Play | null } = $props();

  const apart = $derived(!onOneDevice(link) && (link.status !== "connected" || play?.partnerAway));

  $effect(() => {
    if (!apart && place.sheet === "invitation") place.sheet = "";
  });
</script>

{#if apart}
  <Banner icon={WifiOff} testid="reconnecting">
    {link.status === "failed" && link.problem
      ? link.problem
      : banner.reconnecting(link.partner || common.yourPartner)}
    {#snippet action()}
      <Button onclick={() => (place.sheet = "invitation")} data-testid="link-help">
        {banner.help}
      </Button>
    {/snippet}
  </Banner>
  {#if place.sheet === "invitation"}
    <Sheet title={banner.helpTitle} onclose={() => (place.sheet = "")} testid="link-help-sheet">
      <p class="muted">{banner.reassurance}</p>
      {#if link.seating === "host"}<Invitation {link} />{/if}
      <Trouble {link} />
      {#if link.seating === "guest"}
        <Button onclick={() => getUp("join")}>{door.newCode}</Button>
      {/if}
      <Button variant="danger" onclick={() => getUp()}>{banner.leave}</Button>
    </Sheet>
  {/if}
{/if}
