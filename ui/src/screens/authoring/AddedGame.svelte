<!-- @component A game that the player added: preview any stage in both roles, or remove it. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import { run } from "../../backend/app.svelte";
  import type { Card, Link } from "../../backend/generated/protocol";
  import { onOneDevice } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import { addGame as words } from "../../strings/library";
  import { place } from "../place.svelte";
  import { roomForTwo } from "../play/room";

  let { card, link }: { card: Card; link: Link } = $props();

  let stage = $state(1);
  let removing = $state(false);
  const stages = $derived(Array.from({ length: card.stageCount }, (_, index) => index + 1));

  async function preview() {
    const start = {
      type: "start",
      game: card.id,
      stage: Math.min(stage, card.stageCount),
    } as const;
    if (link.seating === "none" || link.seating === "solo") {
      place.previewing = true;
      const layout = roomForTwo.current ? "side-by-side" : "pass-and-play";
      place.previewing = await run({ type: "one-device", layout });
    }
    await run(start);
  }
</script>

<section class="panel stack" data-testid="added-{card.id}">
  <h3>{card.title}</h3>
  {#if link.seating === "none" || onOneDevice(link)}
    <Choice
      label={words.previewStage}
      options={stages.map((value) => ({ value, label: String(value) }))}
      bind:value={stage}
      testid="stage"
    />
    <p class="muted">{words.previewNote}</p>
    <Button variant="primary" icon={Eye} data-testid="preview" onclick={preview}>
      {words.preview}
    </Button>
  {:else}
    <p class="muted">{words.previewLater}</p>
  {/if}
  <Button variant="danger" data-testid="remove-game" onclick={() => (removing = true)}>
    {words.remove}
  </Button>
</section>

{#if removing}
  <Confirm
    question={words.removeQuestion(card.title)}
    consequence={words.removeConsequence}
    action={words.remove}
    onconfirm={() => run({ type: "remove-game", game: card.id })}
    onclose={() => (removing = false)}
  />
{/if}

<style>
  h3 {
    font-size: var(--text-title);
  }
</style>
