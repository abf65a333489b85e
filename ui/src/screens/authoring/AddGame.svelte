<!-- @component Imports a game file, shows what is wrong with it, and lists the games added so far. -->
<script lang="ts">
  import FileUp from "@lucide/svelte/icons/file-up";
  import { run } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { common } from "../../strings/common";
  import { addGame as words } from "../../strings/library";
  import { place } from "../place.svelte";
  import AddedGame from "./AddedGame.svelte";
  import { submitGameFile } from "./gameFile";
  import Report from "./Report.svelte";

  let { app }: { app: State } = $props();

  let problem = $state<string>();
  const added = $derived(app.library.filter((card) => card.added && !card.resumeOnly));

  async function choose(input: HTMLInputElement) {
    const file = input.files?.[0];
    if (file) problem = await submitGameFile(file);
    // Choosing the same file again, after an edit, must count as a change.
    input.value = "";
  }

  async function back() {
    // Dismissing the report would take any notices with it.
    if (app.import && app.notices.length === 0) void run({ type: "dismiss" });
    if (place.previewing) await run({ type: "close-table" });
    Object.assign(place, { page: "", previewing: false });
  }
</script>

<Page testid="add-game" title={common.addGame} onback={back}>
  <Headline title={words.lead} detail={words.detail} />
  <label>
    <input
      class="covering"
      type="file"
      data-testid="game-file"
      onchange={(event) => choose(event.currentTarget)}
    />
    <FileUp size={32} strokeWidth={1.5} aria-hidden="true" />
    {words.choose}
  </label>
  {#if problem}
    <p class="problem" role="alert" data-testid="problem">{problem}</p>
  {:else if app.import}
    <Report result={app.import} />
  {:else}
    <p class="muted starter">{words.starter} <code>{words.starterCommand}</code></p>
  {/if}
  {#if added.length > 0}
    <h2 class="eyebrow">{words.yours}</h2>
    {#each added as card (card.id)}<AddedGame {card} link={app.link} />{/each}
  {/if}
</Page>

<style>
  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5);
    border: 2px dashed var(--accent-text);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--accent-text);
    font-size: var(--text-large);
    font-weight: 700;
    text-align: center;
  }
  .problem {
    color: var(--bad);
  }
  .starter {
    text-align: center;
  }
  code {
    display: block;
    color: var(--text);
    font-family: var(--font-mono);
  }
</style>
