<!-- @component A dial clue, handwritten on a slip of paper. -->
<script lang="ts">
  import type { Clue } from "../../../backend/generated/sync";

  let { clue }: { clue: Clue } = $props();
</script>

<p class={{ long: clue.length > 28 }} data-testid="slip">{clue}</p>

<style>
  p {
    width: fit-content;
    max-width: 100%;
    margin-inline: auto;
    padding: 0.2em 0.6em;
    border-radius: 3px;
    background: var(--paper);
    box-shadow:
      inset 0 0 12px var(--paper-shade),
      var(--shadow);
    color: var(--ink);
    font: 700 var(--slip-size, clamp(1.6rem, 5cqh, 2.25rem)) / 1 var(--font-hand);
    text-align: center;
    text-wrap: balance;
    overflow-wrap: anywhere;
    rotate: -1.2deg;
  }
  .long {
    font-size: calc(0.8 * var(--slip-size, clamp(1.6rem, 5cqh, 2.25rem)));
  }
</style>
