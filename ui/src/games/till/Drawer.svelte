<!-- @component The Cashier's side: the tray, and under it a drawer with a well for each coin. -->
<script lang="ts">
  import type { Action, Drawer } from "../../backend/generated/till";
  import { feedback } from "../../kit/feedback";
  import { till } from "../../strings/till";
  import Coin from "./Coin.svelte";
  import Tray from "./Tray.svelte";

  let { drawer, move }: { drawer: Drawer; move: (action: Action) => void } = $props();
  const wells: Record<number, HTMLElement> = $state({});

  const piles = (purse: Drawer["till"]) =>
    Object.entries(purse).map(([coin, count]): [number, number] => [Number(coin), count]);
  const onTray = $derived(
    piles(drawer.tray)
      .filter(([, count]) => count > 0)
      .reverse(),
  );

  function shift(type: "give" | "take", coin: number) {
    feedback("coin");
    // The last of a pile takes its button with it, so the focus follows the coin.
    if (type === "take" && drawer.tray[coin] === 1) wells[coin]?.focus({ preventScroll: true });
    move({ type, coin });
  }
</script>

<Tray piles={onTray} ontake={(coin) => shift("take", coin)} />
<section class="drawer" aria-label={till.drawer}>
  {#each piles(drawer.till) as [coin, count] (coin)}
    <button
      type="button"
      bind:this={wells[coin]}
      aria-label={till.give(coin, count)}
      aria-disabled={!count}
      data-testid="give-{coin}"
      onclick={() => (count ? shift("give", coin) : feedback("bad"))}
    >
      <span class="pile"><Coin value={coin} pile={count} /></span>
      <b>×{count}</b>
    </button>
  {/each}
</section>

<style>
  .drawer {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
    padding: var(--gutter);
    border-top: 4px solid #c58e52;
    background: var(--wood);
    --focus: #fff;
    --coin: clamp(44px, min(17cqw, var(--well, 10cqh)), 76px);
  }
  button {
    display: grid;
    grid-template-columns: 100%;
    justify-items: center;
    padding: calc(var(--gutter) - 4px) 2px calc(var(--gutter) - 8px);
    border-radius: 6px 6px 18px 18px;
    background: #2b190d;
    box-shadow:
      inset 0 5px 8px #000a,
      0 1px 0 #fff3;
    color: #ffe9c4;
  }
  .pile {
    max-width: 100%;
    margin-bottom: calc(var(--coin) / 9);
    transition: transform var(--quick);
  }
  button:active .pile {
    transform: translateY(-5px) scale(1.06);
  }
  b {
    line-height: 1.3;
  }
  [aria-disabled="true"] .pile {
    opacity: 0.22;
    filter: grayscale(1);
  }
  [aria-disabled="true"] b {
    color: #ff9c8a;
  }
</style>
