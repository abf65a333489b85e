<!-- @component The Greeter's side: the tickets asked for, and the money put down. -->
<script lang="ts">
  import type { Window } from "../../backend/generated/till";
  import { t } from "../../words";
  import Coin from "./Coin.svelte";
  import { money, party, payment } from "./wording";

  let { window }: { window: Window } = $props();
  const { visitor, prices } = $derived(window);
  const tickets = $derived([
    { kind: "adult", count: visitor.adults },
    { kind: "child", count: visitor.children },
  ] as const);
</script>

<section class="counter" aria-label={t("ui-till-window")}>
  <p class="visually-hidden" role="status" data-testid="order">
    {t("ui-till-order", { party: party(visitor), payment: payment(visitor) })}
  </p>
  <ul class="plain">
    {#each tickets as { kind, count } (kind)}
      <li class={["ticket", kind, { unwanted: !count }]}>
        <b>{count}</b>
        <span>{t("ui-till-ticket", { kind })}</span>
        <span class="price">{money(prices[kind])}</span>
      </li>
    {/each}
  </ul>
  {#key visitor.number}
    <div class={["paid", { many: visitor.paid.length > 2 }]} aria-hidden="true">
      <small>{t("ui-till-paid")}</small>
      {#each visitor.paid as value, index (index)}
        <span style:animation-delay="{150 + 70 * index}ms"><Coin {value} /></span>
      {/each}
    </div>
  {/key}
</section>

<style>
  .counter {
    position: relative;
    grid-area: counter;
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-2);
    padding: var(--gutter) var(--space-3);
    border-top: 5px solid #c58e52;
    background: var(--wood);
    box-shadow: inset 0 -4px 0 #0004;
  }
  ul {
    display: grid;
    gap: 5px;
  }
  .ticket {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: calc(var(--gutter) - 6px) 14px;
    background: #ffd98a;
    color: var(--ink);
    font-weight: 700;
    /* A notch in each end. */
    mask: radial-gradient(5px at 5px 50%, #0000 95%, #000) -5px;
  }
  .child {
    background: #bfe6f2;
  }
  .unwanted {
    background: #3d2412;
    color: #d9bf9f;
  }
  b {
    padding-right: var(--space-2);
    border-right: 2px dotted;
    font: 700 1.5rem/1.2 var(--font-mono);
  }
  .price {
    margin-left: auto;
  }
  .paid {
    display: flex;
    flex: 1 1 7rem;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 2px 0;
    --coin: clamp(3.125rem, min(18cqw, 9cqh), 76px);
  }
  small {
    width: 100%;
    color: #ffe9c4;
    font-size: var(--text-small);
    font-weight: 700;
    line-height: 1;
    text-align: center;
  }
  .many {
    --coin: clamp(2.375rem, min(13cqw - 4px, 7cqh), 60px);
  }
  .paid span {
    margin-inline: -2px;
    animation: put-down 260ms var(--spring) backwards;
  }
  @keyframes put-down {
    from {
      opacity: 0;
      transform: translateY(-26px) rotate(-20deg);
    }
  }
</style>
