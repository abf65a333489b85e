<!-- @component One brass lever. Tap it, or push it sideways. It goes home only once the host has moved it. -->
<script lang="ts">
  import type { Lever, Panel } from "../../../backend/generated/labyrinth";
  import { feedback } from "../../../kit/feedback";
  import { clamp } from "../../../kit/geometry";
  import { announce } from "../../../kit/messages.svelte";
  import type { ElementPointerEvent } from "../../../kit/pointer";
  import { t } from "../../../words";
  import Glyph from "../map/Glyph.svelte";
  import { depthOf, numberOfBasin, TILES_OF } from "../works";
  import Handle from "./Handle.svelte";

  interface Props {
    lever: Lever;
    pulled: boolean;
    panel: Panel;
    set: (pulled: boolean) => Promise<unknown>;
  }

  let { lever, pulled, panel, set }: Props = $props();

  /** The pixels that a thumb travels to push it right across, and to be pushing at all. */
  const [THROW_PX, SLOP_PX] = [56, 10];
  let isSent = $state(false);
  let grip = $state<{ from: number; pushed: number } | null>(null);
  let wasPushed = false;

  const [rest, far] = $derived(TILES_OF[lever]);
  const [open, shut] = $derived(pulled ? [far, rest] : [rest, far]);
  const home = $derived(pulled ? 1 : -1);
  /** From -1 at the left to 1 at the right. */
  const lean = $derived(isSent ? 0 : clamp(home + ((grip?.pushed ?? 0) * 2) / THROW_PX, -1, 1));
  const moves = $derived(depthOf(open, panel));
  const caption = $derived(
    lever === "sluice"
      ? t("ui-labyrinth-sluice-caption", { basin: numberOfBasin(open), moves })
      : t("ui-labyrinth-doors-caption", { open }),
  );
  const hint = $derived(
    lever === "sluice"
      ? t("ui-labyrinth-sluice-lever", { other: numberOfBasin(shut) })
      : t("ui-labyrinth-doors-lever", { shut }),
  );

  /** On a slow link an impatient second press would throw it back, so none counts until the first has landed. */
  async function throwOver() {
    if (isSent) return;
    isSent = true;
    feedback("tap");
    const refusal = await set(!pulled);
    isSent = false;
    if (refusal) return;
    feedback("turn");
    announce(caption);
  }

  function onpointerdown(event: ElementPointerEvent) {
    if (event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    [grip, wasPushed] = [{ from: event.clientX, pushed: 0 }, false];
  }

  function onpointermove({ clientX }: PointerEvent) {
    if (!grip) return;
    grip.pushed = clientX - grip.from;
    wasPushed ||= Math.abs(grip.pushed) > SLOP_PX;
  }

  function onpointerup() {
    if (wasPushed && lean * home < 0.3) void throwOver();
    grip = null;
  }

  function onclick({ detail }: MouseEvent) {
    if (detail === 0 || !wasPushed) void throwOver();
  }
</script>

<button
  type="button"
  aria-busy={isSent}
  data-testid="lever-{lever}"
  data-pulled={pulled}
  data-held
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={() => (grip = null)}
  {onclick}
>
  <svg viewBox="-50 -50 100 58" aria-hidden="true">
    {#each [rest, far] as tile, end (tile)}
      <g transform="translate({end ? 35 : -35} -7)">
        <rect
          x="-13"
          y="-13"
          width="26"
          height="26"
          rx="3"
          fill="#fbf4e2"
          stroke="#b98a35"
          stroke-width="2"
        />
        <Glyph {tile} {panel} />
      </g>
    {/each}
    <Handle {lean} isHeld={grip !== null} isSluice={lever === "sluice"} />
  </svg>
  <span class="caption">{caption}</span>
  <span class="visually-hidden">{hint}</span>
</button>

<style>
  button {
    position: relative;
    flex: 1 1 0;
    min-width: 0;
    max-width: 132px;
    padding: 2px 2px 3px;
    border: 1px solid #8d6d2a;
    border-radius: 10px;
    background: linear-gradient(#27403a, #131f1d) #1c2e2a;
    color: #ffe9b8;
    box-shadow:
      inset 0 1px 0 #fff3,
      inset 0 -3px 0 #0006;
    cursor: grab;
    touch-action: pan-y;
    -webkit-user-select: none;
    user-select: none;
  }
  svg {
    display: block;
    max-height: 11cqh;
    margin: auto;
    overflow: visible;
  }
  .caption {
    display: block;
    font: 700 min(var(--text-small), 4.6cqw) / 1.3 var(--font-body);
  }
</style>
