<!-- @component The key just won, with its name and its metal. -->
<script lang="ts">
  import type { Award, Deduction } from "../../backend/generated/protocol";
  import Key from "../../components/key/Key.svelte";
  import Rays from "../../components/key/Rays.svelte";
  import { list, t } from "../../words";

  type Props = {
    game: string;
    award: Award;
    originalName?: string;
    deductions: Deduction[];
    /** The partner's device has made a count of its own, and may show another metal. */
    isOwnCount: boolean;
    unsaved: boolean;
  };

  let { game, award, originalName, deductions, isOwnCount, unsaved }: Props = $props();

  const causes = $derived(deductions.map((deduction) => t("ui-outcome-deduction", deduction)));
</script>

<div class="award" data-testid="award" data-grade={award.grade}>
  <div class="stage">
    <svg class="rays" viewBox="-150 -150 300 300" aria-hidden="true"><Rays /></svg>
    <div class="key">
      <Key {game} name={award.name} {originalName} grade={award.grade} length={230} lying />
    </div>
  </div>
  <p class="eyebrow">{t("ui-outcome-key-won", { grade: award.grade })}</p>
  <h2>{award.name}</h2>
  {#if award.grade !== "gold" && deductions.length > 0}
    <p class="muted why" data-testid="deductions">
      {t("ui-outcome-short-of-gold", { causes: list(causes, "and") })}
      {#if isOwnCount}{t("ui-outcome-own-count")}{/if}
    </p>
  {/if}
  {#if unsaved}<p class="unsaved" data-testid="unsaved">{t("ui-common-not-saved")}</p>{/if}
</div>

<style>
  .stage {
    position: relative;
    display: grid;
    place-items: center;
    height: 180px;
  }
  .rays {
    position: absolute;
    top: -40px;
    width: 260px;
    pointer-events: none;
    animation: dawn 1.4s var(--ease);
  }
  .key {
    transform: rotate(-14deg);
    filter: drop-shadow(0 8px 8px #0009);
    animation: arrive 900ms var(--spring);
  }
  h2,
  p {
    position: relative;
  }
  h2 {
    font-size: min(var(--text-display), 1rem + 4.5cqw);
  }
  .why {
    margin-top: var(--space-1);
    text-wrap: balance;
  }
  .unsaved {
    color: var(--bad);
    font-weight: 700;
  }
  @keyframes dawn {
    from {
      opacity: 0;
      transform: scale(0.3) rotate(-40deg);
    }
  }
  @keyframes arrive {
    from {
      opacity: 0;
      transform: rotate(-120deg) scale(0.3);
    }
  }
</style>
