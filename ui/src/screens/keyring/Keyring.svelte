<!-- @component The key cabinet: every key won, with whom and when, and the outlines of the rest. -->
<script lang="ts">
  import type { State } from "../../backend/generated/protocol";
  import { keysUnsaved } from "../../backend/questions";
  import Choice from "../../components/Choice.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { common } from "../../strings/common";
  import { keyring } from "../../strings/home";
  import { place } from "../place.svelte";
  import Hook from "./Hook.svelte";
  import { rings } from "./rings";

  let { app }: { app: State } = $props();

  let partner = $state("");
  const partners = $derived([...new Set(app.keys.flatMap((key) => key.partner ?? []))]);
  const keys = $derived(app.keys.filter((key) => !partner || key.partner === partner));
  const all = $derived(rings(keys, app.library));
  const hooks = $derived(all.flatMap((ring) => ring.hooks));
  const won = $derived(hooks.filter((hook) => hook.won).length);
</script>

<Page testid="keyring" title={common.keyring} onback={() => (place.page = "")} wide>
  <Headline title={keyring.tally(won, hooks.length)} detail={won === 0 ? keyring.empty : null} />
  {#if keysUnsaved(app)}
    <p class="panel unsaved" data-testid="unsaved">{keyring.unsaved}</p>
  {/if}
  {#if partners.length > 1}
    <Choice
      label={keyring.wonWith}
      options={["", ...partners].map((value) => ({ value, label: value || keyring.anyone }))}
      bind:value={partner}
    />
  {/if}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (nothing else here lets a keyboard scroll) -->
  <div class="cabinet" role="group" aria-label={common.keyring} tabindex="0">
    {#each all as { game, title, hooks } (game)}
      <section>
        <h2>{title}</h2>
        <ul class={["plain", { bare: !hooks.some((hook) => hook.won) }]}>
          {#each hooks as hook (hook.stage)}<Hook {game} {hook} />{/each}
        </ul>
      </section>
    {/each}
  </div>
</Page>

<style>
  .unsaved {
    color: var(--bad);
  }
  .cabinet {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }
  section {
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 40px #0008;
  }
  h2 {
    padding: var(--space-3) var(--space-4);
    font-size: var(--text-large);
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.75rem, 1fr));
  }
  .bare {
    grid-template-columns: repeat(auto-fit, minmax(46px, 1fr));
  }
</style>
