<!-- @component Offers the player their old keys when a new browser or phone arrives under a name that they know. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Link, Player } from "../../backend/generated/protocol";
  import { canRecognise } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";

  let { link, partners }: { link: Link; partners: Player[] } = $props();

  const namesake = $derived(
    partners.find(
      ({ id, name }) => id !== link.partnerId && name.toLowerCase() === link.partner?.toLowerCase(),
    ),
  );
</script>

{#if namesake && canRecognise(link) && place.stranger !== link.partnerId}
  <div class="panel" data-testid="familiar">
    <p>{t("ui-library-familiar", { name: namesake.name })}</p>
    <Button
      data-testid="familiar-yes"
      onclick={() => run({ type: "recognise", player: namesake.id })}
    >
      {t("ui-library-familiar-yes")}
    </Button>
    <Button variant="quiet" onclick={() => (place.stranger = link.partnerId ?? "")}>
      {t("ui-library-familiar-no")}
    </Button>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-3);
  }
  p {
    flex: 1 1 18rem;
    min-width: 0;
  }
</style>
