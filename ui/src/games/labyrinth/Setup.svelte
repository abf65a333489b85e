<!-- @component Picks the difficulty of an endless game. -->
<script lang="ts">
  import type { Options } from "../../backend/generated/labyrinth";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import { labyrinth } from "../../strings/labyrinth";
  import type { SetupProps } from "../engine";

  let { start }: SetupProps<Options> = $props();
  export { footer };

  const words = labyrinth.endless;
  const options = words.levels.map((_, index) => ({ value: index + 1, label: `${index + 1}` }));
  let difficulty = $state(1);
  const level = $derived(words.levels[difficulty - 1]);
</script>

<div class="stack">
  <Choice label={words.difficulty} {options} bind:value={difficulty} testid="maze-difficulty" />
  <p aria-live="polite">
    <strong>{level?.name}.</strong> <span class="muted">{level?.about}</span>
  </p>
</div>

{#snippet footer()}
  <Button variant="primary" wide data-testid="start-setup" onclick={() => start({ difficulty })}>
    {words.start}
  </Button>
{/snippet}

<style>
  p {
    min-height: 2.9em;
  }
</style>
