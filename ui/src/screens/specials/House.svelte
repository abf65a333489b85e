<!-- @component The house: its four doors, and what each is waiting for. -->
<script lang="ts">
  import Lock from "@lucide/svelte/icons/lock";
  import type { Card, Specials } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Cover from "../../components/Cover.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import { begin, underWay } from "./begin";
  import { stateOf } from "./doors";
  import Facade from "./Facade.svelte";

  let { specials, library }: { specials: Specials; library: Card[] } = $props();

  const states = $derived(specials.doors.map((door, at) => stateOf(door, at, specials)));

  function actionFor(game: string, isWon: boolean) {
    if (underWay(library, game)) return t("ui-house-go-on");
    return isWon ? t("ui-house-again") : t("ui-house-open");
  }
</script>

<Sheet title={t("ui-house")} onclose={() => (place.sheet = "")} testid="house">
  {#snippet banner()}<Facade {states} />{/snippet}
  <p class="muted">{t("ui-house-about", { keys: specials.keys })}</p>
  <ol class="plain stack">
    {#each specials.doors as { game, keysNeeded }, at (game)}
      {const [state, door] = $derived([states[at], at + 1])}
      <li class={state} data-testid="door-{door}">
        <span class="cover"><Cover engine="story" {game} ratio={1} /></span>
        <div class="stack">
          <h3>
            <span class="eyebrow">{t("ui-house-door", { door })}</span>
            {t("ui-house-door-title", { door })}
          </h3>
          {#if state === "locked"}
            <p class="muted">
              <Lock size={16} aria-hidden="true" />{t("ui-house-locked", { keys: keysNeeded })}
            </p>
            <span class="gauge" style:--filled="{(100 * specials.keys) / keysNeeded}%"></span>
          {:else if state === "behind"}
            <p class="muted">{t("ui-house-after", { door: door - 1 })}</p>
          {:else}
            <Button
              variant={state === "open" ? "primary" : "secondary"}
              data-testid="open-door-{door}"
              onclick={() => begin(library, game, { type: "open-door", door })}
            >
              {actionFor(game, state === "won")}
            </Button>
          {/if}
        </div>
      </li>
    {/each}
  </ol>
</Sheet>

<style>
  ol {
    gap: var(--space-4);
  }
  li {
    display: grid;
    grid-template-columns: min(96px, 28%) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
  }
  li .stack {
    gap: var(--space-2);
  }
  .cover {
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 50% 50% var(--radius-small) var(--radius-small);
  }
  .locked .cover,
  .behind .cover {
    filter: grayscale(0.8) brightness(0.55);
  }
  h3 {
    font-size: var(--text-large);
  }
  .eyebrow {
    display: block;
  }
  p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  .gauge {
    height: 6px;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--accent) var(--filled), var(--line) 0);
    scale: var(--onward, 1) 1;
  }
</style>
