<!-- @component A field for a word or two. -->
<script lang="ts">
  import { sync } from "../../../strings/sync";
  import Seal from "./Seal.svelte";

  let { onanswer }: { onanswer: (word: string) => void } = $props();
  let word = $state("");
</script>

<Seal disabled={!word.trim()} onseal={() => onanswer(word)}>
  <input
    class="field"
    bind:value={word}
    aria-label={sync.word}
    placeholder={sync.word}
    maxlength="60"
    autocomplete="off"
    autocapitalize="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="done"
    data-testid="word"
  />
</Seal>

<style>
  .field {
    text-align: center;
  }
</style>
