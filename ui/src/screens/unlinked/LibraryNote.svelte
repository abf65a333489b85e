<!-- @component Above the shelf at a table with no link: only one of the two chooses. -->
<script lang="ts">
  import Keyboard from "@lucide/svelte/icons/keyboard";
  import { currentState } from "../../backend/app.svelte";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
</script>

<div class="panel" data-testid="no-link-note">
  <p>
    {t("ui-unlinked-library")}
    {#if currentState()?.keys.length}<span class="muted">{t("ui-unlinked-no-specials")}</span>{/if}
  </p>
  <Button icon={Keyboard} data-testid="enter-deal-code" onclick={() => (place.sheet = "deal-code")}>
    {t("ui-unlinked-enter")}
  </Button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: var(--space-3);
  }
  p {
    flex: 1 1 16rem;
    min-width: 0;
  }
</style>
