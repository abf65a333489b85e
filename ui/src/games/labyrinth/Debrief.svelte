<!-- @component The route that the Explorer really took, drawn on the true map. -->
<script lang="ts">
  import type { Action, View } from "../../backend/generated/labyrinth";
  import Markdown from "../../components/Markdown.svelte";
  import { t } from "../../words";
  import type { BoardProps } from "../engine";
  import Goose from "./Goose.svelte";
  import { centreOf, frameOf, routePath } from "./map/drawing";
  import InkedMap from "./map/InkedMap.svelte";
  import Legend from "./map/Legend.svelte";
  import Marker from "./map/Marker.svelte";
  import Paper from "./map/Paper.svelte";
  import { pointOf } from "./works";

  let { view, play }: BoardProps<View, Action> = $props();
  const debrief = $derived(view.screen === "debrief" ? view : null);
  const frame = $derived(frameOf(debrief?.map ?? []));
  const lostAt = $derived(debrief?.outcome === "escaped" ? null : debrief?.route.at(-1)?.at(-1));
  const log = $derived(debrief?.works);
  const pecks = $derived(log?.timesCaught ?? 0);
  const catches = $derived(log?.caughtOn.map(pointOf).map(centreOf) ?? []);
  const hasGooseWon = $derived(debrief?.outcome === "trapped" && log?.endsCaught);
</script>

{#if debrief}
  <section class="stack">
    {#if debrief.successText}<div class="story"><Markdown text={debrief.successText} /></div>{/if}
    <Paper>
      <h2>
        {hasGooseWon
          ? t("ui-labyrinth-goose-won")
          : t("ui-labyrinth-outcome", { outcome: debrief.outcome })}
      </h2>
      {#if pecks}<p class="aside">{t("ui-labyrinth-goose-why", { times: pecks })}</p>{/if}
      {#if log?.waits && debrief.outcome === "out-of-oil"}
        <p class="aside">
          {t("ui-labyrinth-waits-why", { waits: log.waits, steps: debrief.steps })}
        </p>
      {/if}
      <svg
        viewBox="{frame.x} {frame.y} {frame.width} {frame.height}"
        role="img"
        aria-label={t("ui-labyrinth-true-map", { steps: debrief.steps })}
      >
        <InkedMap {...debrief} panel={log?.panel}>
          {#each debrief.route as leg, index (index)}
            <path
              class={["route", { earlier: index < debrief.route.length - 1 }]}
              d={routePath(leg)}
              pathLength="1"
              data-testid="route"
            />
          {/each}
        </InkedMap>
        {#each catches as { x, y }, index (index)}
          <g transform="translate({x} {y}) scale(1.15)" data-testid="caught"><Goose honks /></g>
        {/each}
        {#if lostAt && !hasGooseWon}<Marker at={lostAt} />{/if}
      </svg>
      <Legend {...debrief} goose={pecks ? t("ui-labyrinth-legend-caught") : undefined} />
      {#if debrief.mirror !== "none"}<p class="aside">{t("ui-labyrinth-unmirrored")}</p>{/if}
    </Paper>
    <dl class="panel">
      <div>
        <dt>{t("ui-labyrinth-steps")}</dt>
        <dd data-testid="steps">{debrief.steps}</dd>
      </div>
      <div>
        <dt>{t("ui-labyrinth-fewest")}</dt>
        <dd>{debrief.fewestSteps}</dd>
      </div>
      <div>
        <dt>{t("ui-labyrinth-lanterns")}</dt>
        <dd>{debrief.lit.length}/{debrief.lanternCount}</dd>
      </div>
      <div>
        <dt>{t("ui-labyrinth-traps")}</dt>
        <dd>{debrief.trapsSprung - pecks}</dd>
      </div>
      {#if log?.panel.goose}
        <div>
          <dt>{t("ui-labyrinth-pecks")}</dt>
          <dd>{pecks}</dd>
        </div>
      {/if}
      {#if log?.panel.levers.length}
        <div>
          <dt>{t("ui-labyrinth-pulls")}</dt>
          <dd data-testid="pulls">{log.pulls}</dd>
        </div>
      {/if}
    </dl>
    {#if play.award && (debrief.trapsSprung > 0 || debrief.steps > debrief.stepsForGold)}
      <p class="muted aside">
        {t(log?.panel.goose ? "ui-labyrinth-for-gold-with-goose" : "ui-labyrinth-for-gold", {
          steps: debrief.stepsForGold,
        })}
      </p>
    {/if}
  </section>
{/if}

<style>
  .story {
    font: italic var(--text-large) / 1.4 var(--font-display);
    text-align: center;
  }
  h2 {
    font: 700 1.75rem/1 var(--font-hand);
    text-align: center;
  }
  svg {
    width: 100%;
    max-height: 30rem;
  }
  .route {
    fill: none;
    stroke: var(--red-ink);
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-dasharray: 1 2;
    animation: draw 4s 0.5s linear backwards;
  }
  .earlier {
    opacity: 0.45;
    animation-duration: 1s;
  }
  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3) var(--space-2);
    text-align: center;
  }
  dl div {
    display: flex;
    flex-direction: column-reverse;
  }
  dt {
    color: var(--muted);
    font-size: var(--text-small);
  }
  dd {
    font: 700 var(--text-title) / 1.2 var(--font-body);
  }
  .aside {
    font-size: var(--text-small);
    text-align: center;
  }
</style>
