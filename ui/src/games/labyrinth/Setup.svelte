<!-- @component Picks the difficulty of an endless game, and whether it has levers. -->
<script lang="ts">
  import type { Options } from "../../backend/generated/labyrinth";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import { choices } from "../../components/choices";
  import { t } from "../../words";
  import type { SetupProps } from "../engine";
  import { canPlayLive, hasNoLink } from "../noLink";

  let { start }: SetupProps<Options> = $props();
  export { footer };

  let difficulty = $state(1);
  let wantsLevers = $state(false);
  const levers = $derived(wantsLevers && canPlayLive("labyrinth"));
</script>

<div class="stack">
  <Choice
    label={t("ui-labyrinth-endless-difficulty")}
    options={choices([1, 2, 3, 4, 5])}
    bind:value={difficulty}
    testid="maze-difficulty"
  />
  {#if canPlayLive("labyrinth")}
    <Choice
      label={t("ui-labyrinth-endless-kind")}
      options={choices([false, true], (levers) => t("ui-labyrinth-endless-with", { levers }))}
      bind:value={wantsLevers}
      testid="maze-levers"
    />
  {/if}
  <p aria-live="polite">
    <strong>
      {t(levers ? "ui-labyrinth-levers-level" : "ui-labyrinth-level", { difficulty })}
    </strong>
    <span class="muted">
      {t(levers ? "ui-labyrinth-levers-level-about" : "ui-labyrinth-level-about", { difficulty })}
    </span>
  </p>
  {#if hasNoLink()}<p class="muted" data-testid="maze-levers-need-link">
      {t("ui-labyrinth-endless-no-link")}
    </p>{/if}
</div>

{#snippet footer()}
  <Button
    variant="primary"
    wide
    data-testid="start-setup"
    onclick={() => start(levers ? { difficulty, levers } : { difficulty })}
  >
    {t("ui-labyrinth-endless-start")}
  </Button>
{/snippet}

<style>
  p {
    min-height: 2.9em;
  }
</style>
