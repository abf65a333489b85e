<!-- @component A game that the player added: preview any stage in both roles, or remove it. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import { run } from "../../backend/app.svelte";
  import type { Card, Link } from "../../backend/generated/protocol";
  import { onOneDevice } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import { choices } from "../../components/choices";
  import Confirm from "../../components/Confirm.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import { isWideWindow } from "../play/wideWindow";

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
      const layout = isWideWindow.current ? "side-by-side" : "pass-and-play";
      place.previewing = await run({ type: "one-device", layout });
    }
    await run(start);
  }
</script>

<section class="panel stack" data-testid="added-{card.id}">
  <h3>{card.title}</h3>
  {#if card.gift?.isWrapped}
    {#await import("../gifts") then { Parcel }}<Parcel />{/await}
    <p class="muted">{t("ui-add-game-wrapped")}</p>
  {:else if card.gift}
    <p class="muted">{t("ui-library-gift", { from: card.gift.from })}</p>
  {:else if link.seating === "none" || onOneDevice(link)}
    <Choice
      label={t("ui-add-game-preview-stage")}
      options={choices(stages)}
      bind:value={stage}
      testid="stage"
    />
    <p class="muted">{t("ui-add-game-preview-note")}</p>
    <Button variant="primary" icon={Eye} data-testid="preview" onclick={preview}>
      {t("ui-add-game-preview")}
    </Button>
  {:else}
    <p class="muted">{t("ui-add-game-preview-later")}</p>
  {/if}
  <Button variant="danger" data-testid="remove-game" onclick={() => (removing = true)}>
    {t("ui-add-game-remove")}
  </Button>
</section>

{#if removing}
  <Confirm
    question={t("ui-add-game-remove-question", { title: card.title })}
    consequence={t("ui-add-game-remove-consequence")}
    action={t("ui-add-game-remove")}
    onconfirm={() => run({ type: "remove-game", game: card.id })}
    onclose={() => (removing = false)}
  />
{/if}

<style>
  h3 {
    font-size: var(--text-title);
  }
</style>
