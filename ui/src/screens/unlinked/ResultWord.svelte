<!-- @component The word that tells the partner's device how the stage ended. -->
<script lang="ts">
  import { t } from "../../words";

  let { word, partner }: { word: string; partner: string } = $props();
</script>

<p class="panel">
  <span class="eyebrow">{t("ui-unlinked-tell", { partner })}</span>
  <b data-testid="result-word">{word}</b>
</p>

<style>
  p {
    display: grid;
    gap: var(--space-1);
    margin-top: var(--space-2);
    padding-block: var(--space-3);
    border-color: var(--accent-text);
    text-align: center;
  }
  b {
    color: var(--accent-text);
    font: 700 clamp(1.5rem, 9cqw, 2.25rem) / 1.15 var(--font-body);
    letter-spacing: 0.04em;
    text-transform: uppercase;
  }
</style>
