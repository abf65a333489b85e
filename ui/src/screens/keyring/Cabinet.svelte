<!-- @component Games' keys on their rails, a case to a game. -->
<script lang="ts">
  import type { Key } from "../../backend/generated/protocol";
  import Cover from "../../components/Cover.svelte";
  import { themed } from "../../kit/theme";
  import Hook from "./Hook.svelte";
  import type { Ring } from "./rings";

  interface Props {
    label: string;
    rings: Ring[];
    /** None of the games has a key yet. */
    bare?: boolean;
    onrecall?: (key: Key) => void;
  }

  let { label, rings, bare = false, onrecall }: Props = $props();
</script>

{#if rings.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (nothing else here lets a keyboard scroll) -->
  <div class="stack" role="group" aria-label={label} tabindex="0">
    <h2 class="eyebrow">{label}</h2>
    <div class="cases">
      {#each rings as { game, title, card, hooks } (game)}
        <section {@attach card && !bare && themed(card.theme)}>
          {#if card && !bare}<Cover engine={card.engine} {game} photo={card.cover} ratio={3} />{/if}
          <h3>{title}</h3>
          <ul class={["plain", { bare }]}>
            {#each hooks as hook (hook.stage)}<Hook {game} {hook} {onrecall} />{/each}
          </ul>
        </section>
      {/each}
    </div>
  </div>
{/if}

<style>
  .cases {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: var(--space-4);
  }
  section {
    overflow: clip;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: inset 0 0 40px #0003;
  }
  h3 {
    padding: var(--space-3) var(--space-4);
    font-size: var(--text-large);
    text-align: center;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.375rem, 1fr));
  }
  .bare {
    grid-template-columns: repeat(auto-fit, minmax(46px, 1fr));
  }
</style>
