<!-- @component The change counted out so far, and its total. A tap on a coin puts it back. -->
<script lang="ts">
  import { list, t } from "../../words";
  import Coin from "./Coin.svelte";
  import { money } from "./wording";

  interface Props {
    piles: [coin: number, count: number][];
    /** Who calls the change, unless this player is alone. */
    greeter: string | null;
    ontake: (coin: number) => void;
  }

  let { piles, greeter, ontake }: Props = $props();

  const total = $derived(piles.reduce((sum, [coin, count]) => sum + coin * count, 0));
  const contents = $derived.by(() => {
    if (piles.length === 0) return t("ui-till-tray-is-empty");
    const named = piles.map(([coin, count]) => t("ui-till-pile", { coin: money(coin), count }));
    return t("ui-till-on-tray", { total: money(total), piles: list(named) });
  });
</script>

<section class="tray" aria-label={t("ui-till-tray")}>
  <p class="visually-hidden" role="status" data-testid="tray">{contents}</p>
  <div class="coins">
    {#each piles as [coin, count] (coin)}
      <button
        type="button"
        aria-label={t("ui-till-take", { coin: money(coin), there: count })}
        data-testid="take-{coin}"
        data-repeats
        onclick={() => ontake(coin)}
      >
        {#key count}<span class="landing"><Coin value={coin} pile={count} /></span>{/key}
        {#if count > 1}<b>×{count}</b>{/if}
      </button>
    {:else}
      <p class="empty">
        {greeter ? t("ui-till-count-out-call", { greeter }) : t("ui-till-count-out-change")}
      </p>
    {/each}
  </div>
  <p class="total" aria-hidden="true">{money(total)}</p>
</section>

<style>
  .tray {
    position: relative;
    grid-area: tray;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    min-height: clamp(56px, var(--tray, 15cqh), 124px);
    margin: var(--gutter) var(--space-3);
    padding: 2px clamp(6px, 6cqw - 13px, 12px);
    border: 4px solid;
    border-color: #9c7220 #c99c3c #f0cd78;
    border-radius: 26px;
    background: radial-gradient(#1d5c48, #123d31);
    box-shadow: inset 0 4px 10px #0009;
    color: #e4f3e6;
    --focus: #fff;
    --coin: clamp(2.75rem, var(--tray, 15cqh) / 2.2, 3.25rem);
  }
  .coins {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    min-width: 0;
  }
  button {
    position: relative;
    min-width: var(--target);
    min-height: var(--target);
    border-radius: 50%;
  }
  .landing {
    display: block;
    animation: land 240ms var(--ease);
  }
  b {
    position: absolute;
    right: -4px;
    top: -4px;
    z-index: 1;
    padding: 0 5px;
    border-radius: 9px;
    background: #0c241d;
    font-size: var(--text-small);
    line-height: 1.2;
  }
  .empty {
    padding-left: var(--space-1);
    font: italic 1rem/1.2 var(--font-display);
  }
  .total {
    padding: 2px var(--space-2);
    border-radius: 6px;
    background: #fffaf0;
    color: var(--ink);
    font: 700 clamp(1.125rem, 6cqw, 1.5rem) var(--font-body);
    box-shadow: 0 2px 0 #0006;
  }
  @keyframes land {
    from {
      transform: translateY(70px) rotate(50deg) scale(1.2);
    }
  }
</style>
