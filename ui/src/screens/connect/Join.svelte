<!-- @component Takes a scanned code, a link or a short code, and shows how the join is going. -->
<script lang="ts">
  import { tick } from "svelte";
  import { send } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import TextField from "../../components/TextField.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { feedback } from "../../kit/feedback";
  import { focusField } from "../../kit/focus";
  import { join, withNextStep } from "../../strings/connect";
  import { getUp, place } from "../place.svelte";
  import Digits from "./Digits.svelte";
  import ScanButton from "./ScanButton.svelte";
  import Trouble from "./Trouble.svelte";

  let { link }: { link: Link } = $props();

  let form = $state<HTMLFormElement>();
  let code = $state("");
  let refusal = $state<string>();
  const trying = $derived(link.status !== "idle" && link.status !== "failed");

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    refusal = (await send({ type: "join", code: code.trim() }))?.message;
    if (refusal) feedback("bad");
  }

  async function typeInstead() {
    place.sheet = "";
    await tick();
    form?.querySelector("input")?.focus();
  }
</script>

<Page testid="join-screen" title={join.title} onback={() => getUp()} centred>
  {#if !trying}
    <Headline emblem title={join.question} detail={join.detail} />
    <ScanButton primary={!code} ontype={typeInstead} />
    <form class="stack" bind:this={form} {onsubmit}>
      <TextField
        label={join.label}
        bind:value={code}
        problem={refusal ?? withNextStep(link)}
        autocapitalize="characters"
        data-testid="join-input"
        {@attach focusField}
        oninput={() => (refusal = undefined)}
      />
      <Button
        type="submit"
        variant={code ? "primary" : "secondary"}
        disabled={!code.trim()}
        data-testid="join-submit"
      >
        {join.submit}
      </Button>
    </form>
  {:else}
    {#if link.digits}
      <Headline title={join.digits} />
      <Digits digits={link.digits} />
      <Waiting text={join.digitsDetail} />
    {:else}
      <Headline emblem title={join.looking} />
      <Waiting text={join.lookingDetail} />
      <Trouble {link} />
    {/if}
    <Button variant="quiet" onclick={() => getUp("join")} data-testid="join-cancel">
      {join.another}
    </Button>
  {/if}
</Page>

<style>
  form :global(input) {
    font-family: var(--font-mono);
  }
</style>
