<!-- @component Stands where a player's controls were, and says what their partner has still to do. -->
<script lang="ts">
  import { currentState } from "../backend/app.svelte";
  import Waiting from "../components/Waiting.svelte";
  import { takeFocus } from "../kit/focus";
  import { t } from "../words";

  let { text, partner }: { text: string; partner: string } = $props();

  const mustPass = $derived(currentState()?.link.seating === "pass-and-play");
</script>

<div tabindex="-1" {@attach takeFocus}>
  <Waiting {text} />
  {#if mustPass}<p class="muted" data-testid="pass-on">
      {t("ui-common-pass-on", { name: partner })}
    </p>{/if}
</div>

<style>
  div {
    text-align: center;
    text-wrap: balance;
  }
  div > :global(:first-child) {
    --muted: var(--text);
    font-weight: 700;
  }
</style>
