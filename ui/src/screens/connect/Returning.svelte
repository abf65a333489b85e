<!-- @component A guest on the way back to their last table. They may have chosen it before their host has. -->
<script lang="ts">
  import { send } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { returning as words, withNextStep } from "../../strings/connect";
  import { home } from "../../strings/home";
  import { getUp, place } from "../place.svelte";
  import ScanButton from "./ScanButton.svelte";
  import Trouble from "./Trouble.svelte";

  let { link, me }: { link: Link; me: string } = $props();

  const RETRY_MS = 1000;
  const notOpenYet = $derived(link.problemKind === "table-closed");
  const stuck = $derived(link.status === "failed" && !notOpenYet);

  $effect(() => {
    if (!notOpenYet) return;
    const timer = setInterval(() => send({ type: "reconnect" }), RETRY_MS);
    return () => clearInterval(timer);
  });
</script>

<Page testid="returning" title={home.backTo(place.returningTo)} onback={() => getUp()} centred>
  {#if stuck}
    <Headline emblem title={words.stuck} />
    <p role="alert" data-testid="link-problem">{withNextStep(link)}</p>
  {:else}
    <Headline emblem title={words.looking(place.returningTo)} />
    <Waiting text={words.waitingForHost(me)} />
  {/if}
  <div class="stack">
    {#if !stuck}<p class="muted">{words.elsewhere}</p>{/if}
    <ScanButton primary={stuck} ontype={() => getUp("join")} />
  </div>
  {#if !stuck}<Trouble
      link={notOpenYet ? { ...link, problem: null, problemKind: null } : link}
    />{/if}
</Page>
