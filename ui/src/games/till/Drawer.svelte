<!-- @component The Cashier's side: the tray, and under it a drawer with a well for each coin. -->
<script lang="ts">
  import type { Action, Drawer } from "../../backend/generated/till";
  import { feedback } from "../../kit/feedback";
  import { toast } from "../../kit/messages.svelte";
  import { t } from "../../words";
  import Coin from "./Coin.svelte";
  import Tray from "./Tray.svelte";
  import { money } from "./wording";

  interface Props {
    drawer: Drawer;
    greeter: string | null;
    move: (action: Action) => void;
  }

  let { drawer, greeter, move }: Props = $props();

  const wells: Record<number, HTMLElement> = $state({});

  const piles = (purse: Drawer["till"]) =>
    Object.entries(purse).map(([coin, count]): [number, number] => [Number(coin), count]);
  const onTray = $derived(
    piles(drawer.tray)
      .filter(([, count]) => count > 0)
      .reverse(),
  );

  function shift(type: "give" | "take", coin: number) {
    if (type === "give" && !drawer.till[coin]) {
      feedback("bad");
      toast(t("ui-till-none-left", { coin: money(coin) }));
      return;
    }
    feedback("coin");
    // The last of a pile takes its button with it, so the focus follows the coin.
    if (type === "take" && drawer.tray[coin] === 1) wells[coin]?.focus({ preventScroll: true });
    move({ type, coin });
  }

  /** A digit gives from the well of that number. */
  function onkeydown({ key, ctrlKey, metaKey, altKey, repeat }: KeyboardEvent) {
    if (repeat || document.querySelector("dialog[open]")) return;
    const [coin] = piles(drawer.till)[Number(key) - 1] ?? [];
    if (coin && !ctrlKey && !metaKey && !altKey) shift("give", coin);
  }
</script>

<svelte:window {onkeydown} />

<Tray piles={onTray} {greeter} ontake={(coin) => shift("take", coin)} />
<section class="drawer" aria-label={t("ui-till-drawer")}>
  {#each piles(drawer.till) as [coin, count], place (coin)}
    <button
      type="button"
      bind:this={wells[coin]}
      aria-label={t("ui-till-give", { coin: money(coin), left: count })}
      aria-disabled={!count}
      data-testid="give-{coin}"
      aria-keyshortcuts={place < 9 ? `${place + 1}` : undefined}
      data-repeats
      onclick={() => shift("give", coin)}
    >
      <span class="pile"><Coin value={coin} pile={count} /></span>
      <b>×{count}</b>
    </button>
  {/each}
</section>

<style>
  .drawer {
    display: grid;
    grid-area: drawer;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 6px;
    padding: var(--gutter);
    border-top: 4px solid #c58e52;
    background: var(--wood);
    --focus: #fff;
    --coin: clamp(2.75rem, min(17cqw, var(--well, 10cqh)), 76px);
  }
  button {
    position: relative;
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
  .drawer:has(:focus-visible) [aria-keyshortcuts]::before {
    content: attr(aria-keyshortcuts);
    position: absolute;
    inset: 3px auto auto 3px;
    z-index: 1;
    padding-inline: 4px;
    border-radius: 4px;
    background: var(--paper);
    color: var(--ink);
    font: 700 12px / 1.3 var(--font-mono);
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
  /* One player on a small phone needs the whole booth at once, so each count moves beside its pile. */
  @container (height < 40rem) and (width <= 46rem) {
    :global(.alone) button {
      grid-template-columns: minmax(0, 1fr) auto;
      align-items: center;
      padding: 0 3px 0 0;
      border-radius: 6px 6px 12px 12px;
    }
    :global(.alone) b {
      font-size: var(--text-small);
    }
  }
</style>
