<!-- @component This player's secret target, and the means to make a clue to it. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import type { Asking, Clue, Clues } from "../../../backend/generated/sync";
  import Button from "../../../components/Button.svelte";
  import { t } from "../../../words";
  import type { Keep } from "../../kept.svelte";
  import { describePlace } from "../answers";
  import Dial from "../dial/Dial.svelte";
  import Buttons from "../inputs/Buttons.svelte";
  import Sketcher from "../sketch/Sketcher.svelte";
  import { clueOf, draftFor, type Draft } from "./draft";

  interface Props {
    prompt: Asking;
    clues: Clues;
    keep: Keep;
    onclue: (clue: Clue) => void;
    /** What the partner has done. */
    news: Snippet;
    /** Stands beside the button that lays the clue. */
    aside: Snippet;
  }

  let { prompt, clues, keep, onclue, news, aside }: Props = $props();

  const saved = untrack(() => keep<Draft | null>("clue", null));
  const draft = $derived(draftFor(prompt, saved.value));
  const clue = $derived(clueOf(draft, prompt.type === "dial"));
  const change = (draft: Draft) => (saved.value = draft);
  const write = (words: string) => change({ ...draft, words });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (clue !== null) onclue(clue);
  }
</script>

{#snippet field()}
  {#if prompt.ends}
    <input
      class="field"
      bind:value={() => draft.words, write}
      aria-label={t("ui-sync-what-belongs")}
      placeholder={t("ui-sync-what-belongs")}
      maxlength="60"
      autocomplete="off"
      enterkeyhint="done"
      data-testid="clue"
    />
  {:else}
    <textarea
      class="field"
      bind:value={() => draft.words, write}
      aria-label={t("ui-sync-describe")}
      placeholder={t("ui-sync-describe")}
      maxlength="120"
      rows="4"
      data-testid="clue"></textarea>
  {/if}
  {#if !draft.words && draft.earlierWords}
    <Button variant="quiet" data-testid="put-back" onclick={() => write(draft.earlierWords)}>
      {t("ui-sync-put-back")}
    </Button>
  {/if}
{/snippet}

<form class="stack" {onsubmit}>
  {#if prompt.ends}
    <div class="mark" data-testid="target">
      <p class="visually-hidden">
        {t("ui-sync-your-mark", { place: describePlace(prompt.ends, clues.target) })}
      </p>
      <Dial ends={prompt.ends} mark={clues.target} />
    </div>
    {@render field()}
  {:else}
    <Sketcher options={prompt.options ?? []} {clues} {draft} onchange={change} {field} />
  {/if}
  {@render news()}
  <Buttons>
    {@render aside()}
    <Button type="submit" variant="primary" cue="step" disabled={clue === null} data-testid="seal">
      {t("ui-sync-seal")}
    </Button>
  </Buttons>
</form>

<style>
  form {
    flex: 1;
    gap: clamp(4px, 2cqh - 6px, 12px);
  }
  .mark {
    margin-block: auto;
  }
  .field {
    --muted: var(--ink-muted);
    padding: var(--space-2);
    border: 0;
    background: var(--paper);
    color: var(--ink);
    font: 700 1.6rem / 1.3 var(--font-hand);
    text-align: center;
    resize: none;
  }
</style>
