<!-- @component A game's saves on both devices, to go on with one or to discard it. -->
<script lang="ts">
  import Trash from "@lucide/svelte/icons/trash-2";
  import { run } from "../../backend/app.svelte";
  import type { Card, SaveChoice } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { formatDate } from "../../kit/dates";
  import { themed } from "../../kit/theme";
  import { t } from "../../words";
  import { place } from "../place.svelte";

  let { card, saves }: { card: Card; saves: SaveChoice[] } = $props();

  let discarding = $state<SaveChoice | null>(null);

  function about({ role, playedAt, holder }: SaveChoice) {
    const facts = { role: card.roles[role].name, date: formatDate(playedAt) };
    return holder ? t("ui-saves-about-held", { ...facts, holder }) : t("ui-saves-about", facts);
  }

  async function discard({ id }: SaveChoice) {
    const wasLast = saves.length === 1;
    if ((await run({ type: "discard", save: id })) && wasLast) place.saves = "";
  }
</script>

<div {@attach themed(card.theme)}>
  <Sheet title={card.title} onclose={() => (place.saves = "")} testid="saves-sheet">
    {#if card.mustChoose}<p data-testid="played-apart">{t("ui-saves-apart")}</p>{/if}
    <ul class="plain stack">
      {#each saves as save (save.id)}
        <li class="panel" data-testid="save">
          <p>
            <strong>{t("ui-common-stage", { engine: card.engine, stage: save.stage })}</strong>
            <span class="muted">{about(save)}</span>
          </p>
          <Button
            variant={save.isNext ? "primary" : "secondary"}
            data-testid="continue-save"
            onclick={() => run({ type: "continue", game: save.id })}
          >
            {t("ui-saves-continue")}
          </Button>
          <Button
            icon={Trash}
            label={t("ui-saves-discard-at", { stage: save.stage })}
            data-testid="discard-save"
            onclick={() => (discarding = save)}
          />
        </li>
      {/each}
    </ul>
  </Sheet>
  {#if discarding}
    <Confirm
      question={t("ui-saves-discard-question", { stage: discarding.stage })}
      consequence={t("ui-saves-discard-consequence")}
      action={t("ui-saves-discard")}
      onconfirm={() => discarding && discard(discarding)}
      onclose={() => (discarding = null)}
    />
  {/if}
</div>

<style>
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3) var(--space-2);
  }
  p {
    grid-column: 1 / -1;
  }
  strong {
    display: block;
    font: 700 1.25rem/1.3 var(--font-heading);
  }
</style>
