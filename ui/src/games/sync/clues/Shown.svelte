<!-- @component One clue in the middle of the table: a slip over a closed dial, or a napkin. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Clue } from "../../../backend/generated/sync";
  import { takeFocus } from "../../../kit/focus";
  import Napkin from "../sketch/Napkin.svelte";
  import Slip from "./Slip.svelte";
  import Square from "./Square.svelte";

  let { caption, clue, dial }: { caption: string; clue: Clue; dial?: Snippet } = $props();
</script>

<figure tabindex="-1" {@attach takeFocus}>
  <figcaption class="muted">{caption}</figcaption>
  {#if dial}
    <Slip {clue} />
    <div class="dial">{@render dial()}</div>
  {:else}
    <Square><Napkin {clue} replays /></Square>
  {/if}
</figure>

<style>
  figure {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: center;
    gap: var(--space-1);
    animation: rise var(--slow) var(--ease);
  }
  figcaption {
    font-weight: 700;
    line-height: 1.2;
    text-align: center;
  }
  .dial {
    margin-top: clamp(4px, 6cqh - 26px, 24px);
  }
</style>
