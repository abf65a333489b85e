<!-- @component The answer that the partner has put forward, and a button to take it up. -->
<script lang="ts">
  import Button from "../../../components/Button.svelte";
  import { t } from "../../../words";

  interface Props {
    heading: string;
    answer: string;
    partner: string;
    onadopt: () => void;
  }

  let { heading, answer, partner, onadopt }: Props = $props();
</script>

<div class="panel stack">
  <b>{heading}</b>
  <p>{answer}</p>
  <Button data-testid="adopt" onclick={onadopt}>{t("ui-story-lock-adopt", { partner })}</Button>
</div>

<style>
  div {
    gap: var(--space-2);
    border-color: var(--accent-text);
    text-align: center;
    animation: rise var(--slow) var(--ease);
  }
</style>
