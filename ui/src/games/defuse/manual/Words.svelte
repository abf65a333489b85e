<!-- @component A list of words, which the Expert can pencil out one by one. -->
<script lang="ts">
  import { feedback } from "../../../kit/feedback";
  import { toggled } from "../../../kit/lists";
  import { t } from "../../../words";
  import type { Keep } from "../../kept.svelte";

  let { words, keep }: { words: string[]; keep: Keep } = $props();
  const out = $derived(keep<string[]>("ruledOut", []));

  function toggle(word: string) {
    feedback("tap");
    out.value = toggled(out.value, word);
  }

  function clear() {
    feedback("tap");
    out.value = [];
  }
</script>

<ul class="plain" aria-label={t("ui-defuse-manual-words")}>
  {#each words as word (word)}
    <li>
      <button type="button" aria-pressed={out.value.includes(word)} onclick={() => toggle(word)}>
        {word}
      </button>
    </li>
  {/each}
</ul>
<p>
  {t("ui-defuse-manual-words")}
  {#if out.value.length > 0}
    <button type="button" class="clear" onclick={clear}>
      {t("ui-defuse-manual-clear")}
    </button>
  {/if}
</p>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.2rem, 1fr));
    border-block: 2px solid;
  }
  li button {
    width: 100%;
    min-height: var(--target);
    font: 700 1.0625rem var(--font-mono);
    outline-offset: -3px;
  }
  li [aria-pressed="true"] {
    background: linear-gradient(172deg, #0000 47%, #a01b12 48% 52%, #0000 53%);
    color: var(--ink-muted);
    font-weight: 400;
  }
  p {
    display: flex;
    align-items: center;
    justify-content: space-between;
    color: var(--ink-muted);
    font-style: italic;
  }
  .clear {
    min-height: var(--target);
    padding: 0 var(--space-2);
    font-weight: 700;
    text-decoration: underline;
  }
</style>
