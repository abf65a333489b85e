<!-- @component A card for each option. One tap lays it. -->
<script lang="ts">
  interface Props {
    options: string[];
    onanswer: (position: number) => void;
    /** Two to a row, to leave room for a picture. */
    inPairs?: boolean;
  }

  let { options, onanswer, inPairs = false }: Props = $props();
  const areShort = $derived(options.length === 2 && options.every((option) => option.length <= 12));
</script>

<div class={["options", { areShort, inPairs }]}>
  {#each options as option, index (index)}
    <button
      type="button"
      class="pressable"
      data-testid="option-{index + 1}"
      onclick={() => onanswer(index + 1)}
    >
      {option}
    </button>
  {/each}
</div>

<style>
  .options {
    display: grid;
    grid-template-columns: 100%;
    gap: clamp(6px, 1.3cqh, 10px);
  }
  button {
    min-height: clamp(46px, 7cqh, 58px);
    padding: 6px var(--space-3);
    border-radius: 10px;
    background: var(--paper);
    color: var(--ink);
    font-size: 1.0625rem;
    font-weight: 700;
    line-height: 1.15;
    box-shadow:
      inset 0 0 0 3px var(--paper),
      inset 0 0 0 4px color-mix(in srgb, var(--primary) 45%, var(--paper)),
      0 3px 8px #0007;
  }
  @media (hover: hover) {
    button:hover {
      background: color-mix(in srgb, var(--paper), #fff);
    }
  }
  .inPairs {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
  }
  .areShort {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 7rem), 1fr));
    gap: var(--space-3);
  }
  .areShort button {
    min-height: clamp(72px, 17cqh, 132px);
    font: 700 clamp(1.6rem, 9cqw, 2.25rem) / 1 var(--font-hand);
    rotate: -1.5deg;
  }
  .areShort button + button {
    rotate: 1.5deg;
  }
</style>
