<!-- @component A button for each option. One tap lays the card. -->
<script lang="ts">
  import Button from "../../../components/Button.svelte";

  let { options, onanswer }: { options: string[]; onanswer: (position: number) => void } = $props();
  const areShort = $derived(options.length === 2 && options.every((option) => option.length <= 12));
</script>

<div class={["options", { areShort }]}>
  {#each options as option, index (index)}
    <Button cue={null} data-testid="option-{index + 1}" onclick={() => onanswer(index + 1)}>
      {option}
    </Button>
  {/each}
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: 100%;
    gap: var(--space-2);
  }
  .areShort {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  .options > :global(button.button) {
    min-height: clamp(46px, 7cqh, 58px);
    border-color: var(--outline);
    font-size: 1.0625rem;
  }
  .areShort > :global(button.button) {
    min-height: clamp(56px, 12cqh, 96px);
    font-size: var(--text-large);
  }
</style>
