<!-- @component A brass balance. It leans towards a pan that is loaded, and tells nothing of by how much. -->
<script lang="ts">
  import { t } from "../../../../words";

  type Props = { isLoaded: boolean; isPartnerLoaded: boolean; partner: string };

  let { isLoaded, isPartnerLoaded, partner }: Props = $props();
  const lean = $derived(Number(isPartnerLoaded) - Number(isLoaded));
</script>

{#snippet pan(x: number, drop: number, isFull: boolean)}
  <g style:translate="{x}px {drop * 8}px">
    <path class="chain" d="M-24 56 0 16l24 40" />
    {#if isFull}<path class="load" d="M-16 56V43h5v-4h5v4h5v13zM1 56V39h5v-4h5v4h5v17z" />{/if}
    <path d="M-27 56h54q-6 10-27 10t-27-10z" />
  </g>
{/snippet}

<div aria-hidden="true">
  <svg viewBox="0 0 170 78">
    <path d="M82 12h6v56h12l5 8H65l5-8h12z" />
    <rect x="28" y="13" width="114" height="5" rx="2.5" style:rotate="{lean * 8}deg" />
    <circle cx="85" cy="15" r="7" />
    {@render pan(30, -lean, isLoaded)}
    {@render pan(140, lean, isPartnerLoaded)}
  </svg>
  {#if partner}<span>{t("ui-defuse-scales-you")}</span><span dir="auto">{partner}</span>{/if}
</div>

<style>
  div {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 36%));
    justify-content: space-between;
    max-width: 210px;
    margin: auto;
  }
  svg {
    grid-column: span 2;
    width: 100%;
    fill: #e3b45f;
    stroke: #3b2a0e;
  }
  rect {
    transform-origin: 85px 15px;
  }
  rect,
  g {
    transition:
      rotate var(--slow) var(--spring),
      translate var(--slow) var(--spring);
  }
  .chain {
    fill: none;
    stroke: #c3c7cc;
  }
  .load {
    fill: #fff6d6;
  }
  span {
    overflow: hidden;
    font: 700 0.75em/1.2 var(--font-mono);
    text-align: center;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
