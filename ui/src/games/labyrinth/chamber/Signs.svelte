<!-- @component The words over a chamber: its compass points, and the name of what stands in it. -->
<script lang="ts">
  import { t } from "../../../words";
  import { COMPASS_POINTS } from "../geometry";

  let { here, compass }: { here: string; compass: boolean } = $props();
</script>

{#each compass ? COMPASS_POINTS : [] as direction, way (way)}
  <span class="initial way-{way}" aria-hidden="true">
    {t("ui-labyrinth-initial", { direction })}
  </span>
{/each}
{#if here}<p class="here" data-testid="here">{here}</p>{/if}

<style>
  .initial,
  .here {
    position: absolute;
    translate: -50% -50%;
    background: #0c0906d9;
    color: #ffe2a0;
    font: 700 16px/24px var(--font-display);
    text-align: center;
  }
  .initial {
    top: 50%;
    left: 50%;
    width: 24px;
    border-radius: 50%;
    font-size: 14px;
  }
  .way-0 {
    top: 14px;
  }
  .way-1 {
    left: calc(100% - 14px);
  }
  .way-2 {
    top: calc(100% - 14px);
  }
  .way-3 {
    left: 14px;
  }
  .here {
    top: 71%;
    left: 50%;
    width: max-content;
    max-width: 70%;
    padding: 1px 12px;
    border-radius: 13px;
  }
  .here::first-letter {
    text-transform: uppercase;
  }
</style>
