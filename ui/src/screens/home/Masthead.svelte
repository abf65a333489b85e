<!-- @component The emblem and the app's name. Its children go under it, or beside it in a wide window. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import { currentState } from "../../backend/app.svelte";
  import { IS_WEB_APP } from "../../backend/platform";
  import Emblem from "../../components/key/Emblem.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";

  interface Props {
    /** How many rows its children have beyond a first launch's. The emblem gives way to them. */
    moreRows?: number;
    children: Snippet;
  }

  let { moreRows = 0, children }: Props = $props();
</script>

<div class="box">
  <div class="lid">
    <div class="emblem" style:--more-rows={moreRows}><Emblem /></div>
    <h1>{t("ui-common-app-name")}</h1>
    {#if IS_WEB_APP && currentState()?.library.length === 0}
      <Waiting text={t("ui-web-fetching")} />
    {:else}
      <p>{t("ui-home-motto")}</p>
    {/if}
  </div>
  {@render children()}
</div>

<style>
  .box {
    display: grid;
    flex: 1;
    grid-template: 1fr auto / minmax(0, 34rem);
    justify-content: center;
    gap: var(--space-4) 56px;
  }
  .lid {
    --rule: color-mix(in srgb, var(--accent) 50%, transparent);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    margin-top: var(--space-2);
    padding: var(--space-5) var(--space-4);
    overflow: hidden;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: radial-gradient(circle at 50% 38%, #3b1c12, #1a0f0b 75%);
    text-align: center;
  }
  .lid::before {
    content: "";
    position: absolute;
    inset: 6px;
    border: 1px solid var(--rule);
    border-radius: var(--radius-small);
    opacity: 0.5;
  }
  .emblem {
    width: clamp(96px, 100vh - 560px - var(--more-rows) * 76px, min(280px, 80cqw));
  }
  h1 {
    position: relative;
    color: var(--accent-text);
    font-size: min(3.5rem, 15cqw, 4vh + 20px);
    letter-spacing: 0.01em;
  }
  p {
    position: relative;
    margin-top: var(--space-1);
    font: italic min(var(--text-large), 0.5rem + 3cqw) / 1.3 var(--font-display);
    text-wrap: balance;
  }
  @container (width > 46rem) {
    .box {
      grid-template: auto / minmax(0, 30rem) minmax(0, 23rem);
      align-items: center;
    }
    .lid {
      min-height: min(76vh, 600px);
    }
    .emblem {
      width: min(42vh, 340px, 34cqw);
    }
  }
</style>
