<!-- @component A visitor's face in a round frame, as wide as its `--size`. -->
<script lang="ts">
  import type { Outcome } from "../../../backend/generated/till";
  import { character } from "./cast";
  import Person from "./Person.svelte";

  let { look, mood }: { look: number; mood?: Outcome } = $props();
</script>

<svg viewBox="-44 -50 88 88" aria-hidden="true"><Person look={character(look)} {mood} /></svg>

<style>
  svg {
    width: var(--size, 44px);
    height: var(--size, 44px);
    border-radius: 50%;
    background: #9fd6e8;
  }
</style>
