<!-- @component Says so while the game goes over the internet. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import { currentState } from "../../backend/app.svelte";
  import { isOverTheInternet } from "../../backend/questions";
  import { t } from "../../words";

  /** Only the icon shows, where there is no room for the words. */
  let { brief = false }: { brief?: boolean } = $props();

  const link = $derived(currentState()?.link);
  const words = $derived(
    t("ui-internet-route", { route: link?.route === "direct" ? "direct" : "relay" }),
  );
</script>

{#if link && isOverTheInternet(link)}
  {#if brief}
    <span class="muted" role="img" aria-label={words} title={words} data-testid="route-mark">
      <Globe size={18} aria-hidden="true" />
    </span>
  {:else}
    <p class="muted" data-testid="route"><Globe size={16} aria-hidden="true" /> {words}</p>
  {/if}
{/if}

<style>
  span {
    display: flex;
    flex: none;
    padding-inline: var(--space-1);
  }
  p {
    font-size: var(--text-small);
    text-align: center;
    text-wrap: balance;
  }
  p :global(svg) {
    vertical-align: -3px;
  }
</style>
