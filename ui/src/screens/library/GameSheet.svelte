<!-- @component The back of a game's box: what it is, its keys, and the choice of role. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { run } from "../../backend/app.svelte";
  import type { Card, Role } from "../../backend/generated/protocol";
  import type { Lack } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import Cover from "../../components/Cover.svelte";
  import KeyRow from "../../components/key/KeyRow.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { themed } from "../../kit/theme";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import Facts from "./Facts.svelte";
  import { goOn } from "./goOn";
  import RoleChoice from "./RoleChoice.svelte";

  type Props = { card: Card; alone: boolean; lacking?: Lack };
  let { card, alone, lacking }: Props = $props();

  let role = $state<Role>(untrack(() => card.resume?.role ?? (card.gift?.isByViewer ? "B" : "A")));
  let restarting = $state(false);
  const savedRole = $derived(card.resume?.role);
  const hasOtherRole = $derived(!alone && !card.mustChoose && savedRole && savedRole !== role);
  const start = () => run({ type: "start", game: card.id, role });
</script>

<div style:--cover-height="clamp(24vh, 30vw, 32vh)" {@attach themed(card.theme)}>
  <Sheet title={card.title} onclose={() => (place.game = "")} testid="game-sheet">
    {#snippet banner()}<Cover
        engine={card.engine}
        game={card.id}
        photo={card.cover}
        ratio={2}
      />{/snippet}
    <div class="about">
      <div class="stack">
        {#if card.gift}<p class="eyebrow">{t("ui-library-gift", { from: card.gift.from })}</p>{/if}
        <p>{card.tagline}</p>
        <Facts {card} />
      </div>
      <KeyRow {card} length={54} />
    </div>
    {#if card.isUntranslated}<p class="muted" data-testid="untranslated">
        {t("ui-language-lacking")}
      </p>{/if}
    {#if card.gift?.letter}
      {#await import("../gifts") then { Letters }}<Letters cards={[card]} />{/await}
    {/if}
    {#if !alone && !lacking}<RoleChoice roles={card.roles} bind:role />{/if}
    {#if card.saves}
      <Button variant="quiet" data-testid="open-saves" onclick={() => (place.saves = card.id)}>
        {t("ui-saves-open", { n: card.saves.length })}
      </Button>
    {/if}
    {#snippet footer()}
      {#if lacking}
        <p data-testid="needs-{lacking}">{t("ui-library-lacks-why", { lacking })}</p>
      {:else if card.resume}
        {#if hasOtherRole}
          <p class="muted" role="status" data-testid="roles-kept">{t("ui-library-roles-kept")}</p>
        {/if}
        <Button
          variant="primary"
          data-testid="continue"
          onclick={() => (savedRole ? goOn(card) : run({ type: "continue", game: card.id, role }))}
        >
          {hasOtherRole && savedRole
            ? t("ui-library-continue-as", { role: card.roles[savedRole].name })
            : t("ui-library-continue-at", { engine: card.engine, stage: card.resume.stage })}
        </Button>
        <Button variant="quiet" data-testid="start-again" onclick={() => (restarting = true)}>
          {t("ui-library-start-again")}
        </Button>
      {:else}
        <Button variant="primary" data-testid="start" onclick={start}>
          {t("ui-library-start")}
        </Button>
      {/if}
    {/snippet}
  </Sheet>
  {#if restarting}
    <Confirm
      question={t("ui-library-start-again-question")}
      consequence={card.mustChoose
        ? t("ui-library-start-again-apart")
        : t("ui-library-start-again-consequence")}
      action={t("ui-library-start-again")}
      onconfirm={start}
      onclose={() => (restarting = false)}
    />
  {/if}
</div>

<style>
  .about {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
    margin-top: calc(-1 * var(--space-2));
  }
  .stack {
    flex: 1 1 12rem;
    gap: var(--space-1);
  }
</style>
