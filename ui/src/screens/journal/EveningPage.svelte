<!-- @component One evening, as a page of the journal. -->
<script lang="ts">
  import ImageDown from "@lucide/svelte/icons/image-down";
  import type { Evening, Key as WonKey, State } from "../../backend/generated/protocol";
  import Cover from "../../components/Cover.svelte";
  import Key from "../../components/key/Key.svelte";
  import { toast } from "../../kit/messages.svelte";
  import { saveFile } from "../../kit/sharing";
  import { t } from "../../words";
  import { pictureOf } from "./picture";
  import { dateOf, resultOf } from "./wording";

  type Props = { app: State; evening: Evening; onrecall?: (key: WonKey) => void };
  let { app, evening, onrecall }: Props = $props();

  const engineOf = (game: string) => app.library.find(({ id }) => id === game)?.engine ?? "story";

  async function save() {
    try {
      await saveFile(await pictureOf(evening, app.me.name));
    } catch {
      toast(t("ui-journal-picture-failed"));
    }
  }
</script>

{#snippet drawn({ game, name, originalName, grade }: WonKey)}
  <Key {game} {name} {originalName} {grade} length={56} lying />
  <span>{t("ui-journal-key", { name, grade: t("ui-common-grade", { grade }) })}</span>
{/snippet}

<article class="stack" data-testid="evening">
  <h3>{dateOf(evening)}</h3>
  {#each evening.games as played (played.game)}
    <div class="game" data-testid="played">
      <span class="cover">
        <Cover engine={played.engine || engineOf(played.game)} game={played.game} ratio={1.3} />
      </span>
      <p><strong dir="auto">{played.title}</strong> {resultOf(played)}</p>
      {#each played.keys as key (key.stage)}
        {#if onrecall}
          <button type="button" class="key" data-testid="recall" onclick={() => onrecall(key)}>
            {@render drawn(key)}
          </button>
        {:else}
          <div class="key">{@render drawn(key)}</div>
        {/if}
      {/each}
    </div>
  {/each}
  {#if evening.kept.length > 0}
    <h4>{t("ui-journal-kept")}</h4>
    {#each evening.kept as { prompt, answers }, at (at)}
      <div class="kept" data-testid="kept">
        <p dir="auto">{prompt}</p>
        {#each answers as { name, text }, role (role)}
          <p class="hand">{t("ui-journal-answer", { name, text })}</p>
        {/each}
      </div>
    {/each}
  {/if}
  <button
    type="button"
    class="save pressable"
    aria-label={t("ui-journal-picture-of", { date: dateOf(evening) })}
    data-testid="save-picture"
    onclick={save}
  >
    <ImageDown size={20} aria-hidden="true" />{t("ui-journal-picture")}
  </button>
</article>

<style>
  article {
    --focus: var(--ink);
    gap: var(--space-4);
    padding: var(--space-4) var(--space-4) var(--space-2) var(--space-5);
    border-radius: 4px var(--radius) var(--radius) 4px;
    background: var(--paper);
    color: var(--ink);
    box-shadow:
      inset 7px 0 0 #8c3f24,
      0 3px 0 var(--paper-shade),
      var(--shadow);
  }
  h3 {
    padding-bottom: var(--space-2);
    border-bottom: 1px solid #0003;
    font: 700 var(--text-large) / 1.2 var(--font-display);
  }
  h4 {
    font: italic 400 1.125rem var(--font-display);
  }
  .game {
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr);
    align-items: center;
    column-gap: var(--space-3);
    color: var(--ink-muted);
    line-height: 1.25;
  }
  .cover {
    overflow: hidden;
    border: 2px solid #fff;
    box-shadow: 0 1px 4px #0006;
    rotate: -2deg;
  }
  strong {
    display: block;
    width: fit-content;
    color: var(--ink);
    font: 700 1.0625rem/1.2 var(--font-display);
  }
  .key {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
    min-height: var(--target);
    color: var(--ink);
    text-align: start;
  }
  button.key span {
    text-decoration: underline dotted;
    text-underline-offset: 4px;
  }
  .hand {
    color: #243a6b;
    font: 700 1.5rem/1.1 var(--font-hand);
  }
  .hand + .hand {
    color: #7a2a1a;
  }
  .save {
    display: flex;
    align-items: center;
    align-self: end;
    gap: var(--space-2);
    min-height: var(--target);
    color: var(--ink-muted);
    font-weight: 700;
  }
</style>
