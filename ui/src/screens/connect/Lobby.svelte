<!-- @component The open table, while it waits for a partner or serves two browsers. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import Confirm from "../../components/Confirm.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { common } from "../../strings/common";
  import { lobby } from "../../strings/connect";
  import Invitation from "./Invitation.svelte";
  import Serving from "./Serving.svelte";
  import Trouble from "./Trouble.svelte";

  let { link }: { link: Link } = $props();
  let closing = $state(false);

  const occupied = $derived(link.invitations.some(({ player }) => player !== null));
  const close = () => run({ type: "close-table" });
</script>

<Page testid="lobby" title={lobby.title} onback={() => (occupied ? (closing = true) : close())}>
  {#if link.seating === "serving"}
    <Serving {link} />
  {:else}
    <Invitation {link} />
    <Waiting text={lobby.waitingFor(link.partner || common.yourPartner)} />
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
