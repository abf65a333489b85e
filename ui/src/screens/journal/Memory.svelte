<!-- @component What a key recalls: the ending that it came with, and the rest of that evening. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { find } from "../../backend/app.svelte";
  import type { Key as WonKey, State } from "../../backend/generated/protocol";
  import Key from "../../components/key/Key.svelte";
  import Markdown from "../../components/Markdown.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t, wordRefusal } from "../../words";
  import EveningPage from "./EveningPage.svelte";

  let { app, won, onclose }: { app: State; won: WonKey; onclose: () => void } = $props();

  const { game, gameTitle, stage, name, originalName, grade, wonAt } = untrack(() => won);
  const recalling = find({ type: "recall-key", game, stage, wonAt }, "memory");
</script>

<Sheet title={name} {onclose} testid="memory">
  <div class="key">
    <Key {game} {name} {originalName} {grade} length={168} lying />
    <p class="muted">
      {t("ui-journal-won-in", { grade: t("ui-common-grade", { grade }), game: gameTitle })}
    </p>
  </div>
  {#await recalling then { found, refusal }}
    {#if found?.ending}
      <section class="stack" data-testid="recalled-ending">
        <h3 class="eyebrow">{t("ui-journal-ending")}</h3>
        <Markdown text={found.ending} headingLevel={4} />
      </section>
    {/if}
    {#if found}
      <h3 class="eyebrow">{t("ui-journal-that-evening")}</h3>
      <EveningPage {app} evening={found.evening} />
    {:else if refusal}
      <p role="alert">{wordRefusal(refusal)}</p>
    {/if}
  {/await}
</Sheet>

<style>
  .key {
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    text-align: center;
  }
</style>
