<!-- @component The one rule, for a pair with no keys yet: two screens back to back, and talk between them. -->
<script lang="ts">
  import { t } from "../../words";

  /** With `shared`, one device changes hands. */
  let { shared }: { shared: boolean } = $props();
</script>

{#snippet phone(screen: string)}
  <rect x="-13" y="-23" width="26" height="46" rx="5" class="phone" />
  <path d={screen} class="half" />
{/snippet}

<section data-testid="house-rule">
  <svg viewBox="0 0 84 84" aria-hidden="true">
    <g transform="translate(20 56) rotate(-12)">
      {@render phone("M4-9a9 9 0 0 0 0 18v-6l-3-3 3-3z")}
    </g>
    <g transform="translate(64 56) rotate(12)">
      {@render phone("M-3-9a9 9 0 0 1 0 18v-6l-3-3 3-3z")}
    </g>
    <path d="M30 3h24a8 8 0 0 1 0 20h-2l3 6-10-6h-6l-10 6 3-6h-2a8 8 0 0 1 0-20z" class="talk" />
    <path d="M33 13h.1M42 13h.1M51 13h.1" class="dots" />
  </svg>
  <div>
    <h2>{t("ui-house-rule-title")}</h2>
    <p>{shared ? t("ui-house-rule-shared") : t("ui-house-rule-apart")}</p>
  </div>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-2) var(--space-4);
    padding-top: var(--space-2);
  }
  svg {
    width: 72px;
  }
  div {
    flex: 1 1 11rem;
    min-width: 0;
  }
  h2 {
    color: var(--accent-text);
    font-size: var(--text-large);
  }
  p {
    margin-top: 2px;
    line-height: 1.3;
  }
  .phone {
    fill: var(--raised);
    stroke: var(--text);
    stroke-width: 2;
  }
  .half,
  .talk {
    fill: var(--accent-text);
  }
  .dots {
    stroke: var(--bg);
    stroke-width: 4;
    stroke-linecap: round;
  }
</style>
