<!-- @component The sonar's twenty squares, on the Expert's glass or the Technician's steel. -->
<script lang="ts">
  import { t } from "../../../../words";
  import { squares } from "../../drawings/squares";

  interface Props {
    look: "glass" | "steel";
    holes: string[];
    pings?: string[];
    /** Ruled out on the glass, or aimed at on the steel. */
    marked: string[];
    onpress: (square: string) => void;
  }

  let { look, holes, pings = [], marked, onpress }: Props = $props();

  const SQUARES = squares(5, 4);

  function nameOf(square: string, ping: number) {
    if (holes.includes(square)) return t("ui-defuse-sonar-drilled", { square });
    return ping ? t("ui-defuse-sonar-pinged", { square, number: ping }) : square;
  }
</script>

<div class={look}>
  {#each SQUARES as square (square)}
    {const ping = $derived(pings.indexOf(square) + 1)}
    <button
      type="button"
      class={{ hole: holes.includes(square), ping }}
      aria-label={nameOf(square, ping)}
      aria-pressed={marked.includes(square)}
      onclick={() => onpress(square)}
    >
      {#if ping}<b data-number={ping}></b>{/if}{square}
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(5, minmax(var(--target), 1fr));
    overflow: hidden;
    border-radius: 9px;
    box-shadow:
      0 0 0 2px #0c0d0f,
      var(--well);
  }
  button {
    position: relative;
    display: grid;
    place-content: center;
    min-height: var(--target);
    box-shadow: inset 0 0 0 0.5px var(--grid);
    font: 700 14px/1 var(--font-mono);
    outline-offset: -3px;
  }
  .glass {
    --grid: #6dffa855;
    background:
      repeating-radial-gradient(circle, #0000 0 33px, #6dffa822 34px 35px),
      radial-gradient(#0d3a25, #03140c);
    color: #9fe8bb;
  }
  .glass [aria-pressed="true"] {
    background: repeating-linear-gradient(-45deg, #000c 0 5px, #6dffa826 5px 6px);
    color: #a9c4b3;
    text-decoration: line-through;
  }
  .ping {
    font-size: 11px;
  }
  b {
    display: grid;
    place-items: center;
    width: 24px;
    height: 24px;
    margin: 0 auto 2px;
    border-radius: 50%;
    background: #7dffb0;
    color: #03140c;
    font-size: 16px;
    animation: ripple 900ms ease-out;
  }
  b::after {
    content: attr(data-number);
  }
  .steel {
    --grid: #0008;
    background: linear-gradient(150deg, #c9ced4, #9298a1);
    color: #15161a;
  }
  .steel [aria-pressed="true"] {
    background: radial-gradient(circle, #ffe17a 16px, #15161a 16.5px 19px, #0000 19.5px);
  }
  div button.hole {
    background: radial-gradient(circle, #000 15px, #fff9 16px 17px, #0000 18px);
    color: #fff;
  }
  @keyframes ripple {
    from {
      box-shadow: 0 0 0 0 #7dffb0;
    }
    to {
      box-shadow: 0 0 0 70px #7dffb000;
    }
  }
</style>
