<!-- @component Picks the difficulty of an endless game. -->
<script lang="ts">
  import type { Options } from "../../backend/generated/labyrinth";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import { t } from "../../words";
  import type { SetupProps } from "../engine";

  let { start }: SetupProps<Options> = $props();
  export { footer };

  const options = [1, 2, 3, 4, 5].map((value) => ({ value, label: String(value) }));
  let difficulty = $state(1);
</script>

<div class="stack">
  <Choice
    label={t("ui-labyrinth-endless-difficulty")}
    {options}
    bind:value={difficulty}
    testid="maze-difficulty"
  />
  <p aria-live="polite">
    <strong>{t("ui-labyrinth-level", { difficulty })}</strong>
    <span class="muted">{t("ui-labyrinth-level-about", { difficulty })}</span>
  </p>
</div>

{#snippet footer()}
  <Button variant="primary" wide data-testid="start-setup" onclick={() => start({ difficulty })}>
    {t("ui-labyrinth-endless-start")}
  </Button>
{/snippet}

<style>
  p {
    min-height: 2.9em;
  }
</style>
