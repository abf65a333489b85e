<!-- @component What only the Explorer can count: lanterns lit, oil left and traps sprung. -->
<script lang="ts">
  import Droplet from "@lucide/svelte/icons/droplet";
  import type { Chamber } from "../../../backend/generated/labyrinth";
  import { t } from "../../../words";
  import Lantern from "../Lantern.svelte";
  import Glyph from "../map/Glyph.svelte";

  let { view }: { view: Chamber } = $props();
  const { lanternsLit, lanternCount, oil, oilLeft, trapsSprung, maxTraps } = $derived(view);

  function mishaps(): string {
    const [sprung, most, hasGoose] = [trapsSprung, maxTraps, view.works?.hasGoose];
    return most === null
      ? t(hasGoose ? "ui-labyrinth-mishaps" : "ui-labyrinth-traps-sprung", { sprung })
      : t(hasGoose ? "ui-labyrinth-mishaps-of" : "ui-labyrinth-traps-sprung-of", { sprung, most });
  }
</script>

<div class="supplies">
  {#if lanternCount > 0}
    <span
      class="lanterns"
      role="img"
      aria-label={t("ui-labyrinth-lanterns-lit", { lit: lanternsLit, all: lanternCount })}
    >
      {#each { length: lanternCount }, index (index)}
        <svg viewBox="-8 -11 16 22" class={{ lit: index < lanternsLit }}>
          <Lantern lit={index < lanternsLit} />
        </svg>
      {/each}
      {#if oil === null}<span class="tally">
          {t("ui-labyrinth-lanterns-lit", { lit: lanternsLit, all: lanternCount })}
        </span>{/if}
    </span>
  {/if}
  {#if oil !== null && oilLeft !== null}
    <span
      class={["oil", { low: oilLeft <= oil / 5 }]}
      role="img"
      aria-label={t("ui-labyrinth-oil-left", { steps: oilLeft })}
    >
      <Droplet size={18} />
      <span class="gauge"><span style:scale="{oilLeft / oil} 1"></span></span>
      {oilLeft}
    </span>
  {/if}
  {#if maxTraps !== null || trapsSprung > 0}
    <span class={{ low: trapsSprung > 0 }} role="img" aria-label={mishaps()}>
      <svg viewBox="-12 -12 24 24"><Glyph tile="X" /></svg>
      {trapsSprung}{maxTraps === null ? "" : `/${maxTraps}`}
    </span>
  {/if}
</div>

<style>
  .supplies,
  .supplies > span {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px var(--space-1);
  }
  .supplies {
    --red-ink: currentColor;
    column-gap: var(--space-3);
    font-weight: 700;
    font-variant-numeric: tabular-nums;
  }
  svg {
    height: 26px;
  }
  .supplies > .lanterns {
    gap: 0;
    color: var(--outline);
  }
  .tally {
    margin-left: var(--space-2);
    color: var(--text);
  }
  .lit {
    color: var(--accent-text);
    filter: drop-shadow(0 0 5px var(--accent));
    animation: rise var(--slow) var(--spring);
  }
  .oil {
    flex: 1 1 6rem;
    max-width: 14rem;
  }
  .gauge {
    flex: 1;
    height: 8px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
  .gauge span {
    display: block;
    height: 100%;
    background: var(--accent-text);
    transform-origin: left;
    transition: scale var(--slow);
  }
  .low {
    color: var(--bad);
  }
  .low .gauge span {
    background: var(--bad);
  }
</style>
