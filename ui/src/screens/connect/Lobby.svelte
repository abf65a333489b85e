<!-- @component The open table, while it waits for a partner or serves two browsers. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import Confirm from "../../components/Confirm.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { common } from "../../strings/common";
  import { lobby, returning } from "../../strings/connect";
  import { place } from "../place.svelte";
  import Invitation from "./Invitation.svelte";
  import Serving from "./Serving.svelte";
  import Trouble from "./Trouble.svelte";

  let { link, me }: { link: Link; me: string } = $props();
  let closing = $state(false);

  const occupied = $derived(
    link.seating === "serving" && link.invitations.some(({ player }) => player !== null),
  );
  const close = () => run({ type: "close-table" });
</script>

<Page testid="lobby" title={lobby.title} onback={() => (occupied ? (closing = true) : close())}>
  {#if link.seating === "serving"}
    <Serving {link} />
  {:else}
    <div class="stack">
      <Waiting text={lobby.waitingFor(link.partner || common.yourPartner)} />
      {#if place.returningTo}
        <p class="panel" data-testid="returning-host">
          {link.invitations.length > 0 ? returning.browserGuest : returning.appGuest(me)}
        </p>
      {/if}
      <Invitation {link} />
    </div>
  {/if}
  <Trouble {link} />
</Page>

{#if closing}
  <Confirm
    question={lobby.closeQuestion}
    consequence={lobby.closeConsequence}
    action={lobby.close}
    onconfirm={close}
    onclose={() => (closing = false)}
  />
{/if}
