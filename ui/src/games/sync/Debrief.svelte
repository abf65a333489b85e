<!-- @component A round looked back on. After the last, the best match and widest miss of the whole game come first. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import { untrack } from "svelte";
  import { currentState } from "../../backend/app.svelte";
  import type { Action, Memory, View } from "../../backend/generated/sync";
  import { IS_BROWSER_SEAT } from "../../backend/platform";
  import Button from "../../components/Button.svelte";
  import Markdown from "../../components/Markdown.svelte";
  import { feedback } from "../../kit/feedback";
  import { toastRefusal } from "../../kit/messages.svelte";
  import { t } from "../../words";
  import type { BoardProps } from "../engine";
  import Cards from "./Cards.svelte";
  import Results from "./clues/Results.svelte";
  import Meter from "./Meter.svelte";
  import Played from "./Played.svelte";

  let { play, view, act }: BoardProps<View, Action> = $props();

  let isListOpen = $state(untrack(() => play.phase === "lost"));
  let isAdding = $state(false);
  const me = $derived(currentState()?.me);

  async function send(move: Action) {
    toastRefusal(await act(move));
  }
</script>

{#snippet highlight(title: string, memory: Memory, testid: string)}
  <section class="highlight stack" data-testid={testid}>
    <h2 class="eyebrow">{title}</h2>
    <h3><Markdown text={memory.text} inline /></h3>
    {#if memory.clues}
      <Results {play} question={memory} clues={memory.clues} />
    {:else}
      <Cards {play} question={memory} reveal={memory} />
    {/if}
  </section>
{/snippet}

{#if view.summary}
  <div class="stack debrief">
    {#if play.phase === "won"}
      {#if view.summary.bestMatch}
        {@render highlight(t("ui-sync-best-match"), view.summary.bestMatch, "best-match")}
      {/if}
      {#if view.summary.widestMiss}
        {@render highlight(t("ui-sync-widest-miss"), view.summary.widestMiss, "widest-miss")}
      {:else}
        <p class="aside">{t("ui-sync-no-miss")}</p>
      {/if}
    {:else}
      <Meter {play} {view} />
      {#if play.phase === "lost"}<p class="aside">{t("ui-sync-short")}</p>{/if}
    {/if}
    <details class="panel" bind:open={isListOpen}>
      <summary onclick={() => feedback("tap")}>{t("ui-sync-played")}</summary>
      <ol class="plain">
        {#each view.summary.played as memory, index (index)}
          <Played {play} {memory} number={index + 1} {send} />
        {/each}
      </ol>
    </details>
    {#if !IS_BROWSER_SEAT}
      <Button
        variant="quiet"
        icon={Plus}
        data-testid="add-own-question"
        onclick={() => (isAdding = true)}
      >
        {t("ui-sync-own-question")}
      </Button>
    {/if}
  </div>
{/if}

{#if isAdding && me}
  {#await import("../../screens/maker") then { AddQuestion }}
    <AddQuestion {me} onclose={() => (isAdding = false)} />
  {/await}
{/if}

<style>
  .debrief {
    --gap: var(--space-6);
    --card-height: 170px;
  }
  .highlight,
  .aside {
    padding-inline: var(--space-1);
    text-align: center;
  }
  .aside {
    font: italic var(--text-large) / 1.35 var(--font-display);
    text-wrap: balance;
  }
  details {
    padding-block: 0;
  }
  summary {
    padding-block: var(--space-3);
    font-weight: 700;
    cursor: pointer;
  }
</style>
