<!-- @component The two words by which players hear that they have one deal, and a role each. -->
<script lang="ts">
  import type { Play, UnlinkedPlay } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import { place } from "../place.svelte";

  let { play, unlinked }: { play: Play; unlinked: UnlinkedPlay } = $props();
</script>

<div class="signs">
  <p class="mine">
    <small>{t("ui-unlinked-you-say")}</small>
    <b data-testid="sign">{unlinked.sign}</b>
  </p>
  <p class="theirs">
    <small>{t("ui-unlinked-they-say", { partner: partnerName(play) })}</small>
    <b data-testid="countersign">{unlinked.countersign}</b>
  </p>
  {#if place.sheet !== "step"}
    <Button variant="quiet" data-testid="out-of-step" onclick={() => (place.sheet = "step")}>
      {t("ui-unlinked-differ")}
    </Button>
  {/if}
</div>

<style>
  .signs {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
    text-align: center;
  }
  .signs > :global(button) {
    flex: 1 1 100%;
  }
  p {
    flex: 1 1 7rem;
    min-width: 0;
    padding: var(--space-2);
    border: 1px solid var(--outline);
    border-radius: 16px;
  }
  .mine {
    border-end-start-radius: 3px;
    border-color: var(--accent-text);
    background: var(--accent);
    color: var(--on-accent);
  }
  .theirs {
    border-end-end-radius: 3px;
    background: var(--raised);
  }
  small {
    display: block;
    font-size: var(--text-small);
  }
  b {
    font: 700 var(--text-large) / 1.2 var(--font-body);
    text-transform: capitalize;
  }
</style>
