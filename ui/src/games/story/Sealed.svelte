<!-- @component The partner's clues, as envelopes that this player cannot open. -->
<script lang="ts">
  import { t } from "../../words";

  let { count, partner }: { count: number; partner: string } = $props();
</script>

<div class="stack">
  <div class="envelopes">
    {#each { length: Math.min(count, 5) }}
      <svg viewBox="0 0 64 44" aria-hidden="true">
        <rect width="64" height="44" rx="3" fill="var(--paper-shade)" />
        <path d="M1 43l24-22m38 22L39 21" stroke="#0002" />
        <path d="M1 1h62L32 27z" fill="var(--paper)" stroke="#0003" stroke-linejoin="round" />
        <circle cx="32" cy="25" r="7" fill="var(--primary)" stroke="#0004" />
        <circle cx="32" cy="25" r="4" fill="none" stroke="#fff5" />
      </svg>
    {/each}
  </div>
  <p class="muted">{t("ui-story-desk-partner-holds", { partner, clues: count })}</p>
</div>

<style>
  .envelopes {
    display: flex;
    justify-content: center;
  }
  svg {
    width: 64px;
    margin-inline: -5px;
    box-shadow: 0 2px 6px #0008;
    rotate: -6deg;
  }
  svg:nth-child(even) {
    rotate: 5deg;
  }
  p {
    text-align: center;
    text-wrap: balance;
  }
</style>
