<!-- @component A napkin to draw on: with a finger, or by keys from point to point. -->
<script lang="ts">
  import { onDestroy } from "svelte";
  import { distance, type Point } from "../../../kit/geometry";
  import { announce, toast } from "../../../kit/messages.svelte";
  import type { ElementPointerEvent } from "../../../kit/pointer";
  import { t } from "../../../words";
  import Napkin from "./Napkin.svelte";
  import { countPoints, EDGE, HEM, onNapkin, pathOf, toStroke, type Stroke } from "./strokes";

  interface Props {
    strokes: Stroke[];
    maxStrokes: number;
    maxPoints: number;
    onchange: (strokes: Stroke[]) => void;
    onundo: () => void;
  }

  let { strokes, maxStrokes, maxPoints, onchange, onundo }: Props = $props();

  const hint = $props.id();
  const STEPS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };

  /** The finger that is drawing, and where it has been. */
  let finger: number | null = null;
  let path = $state.raw<Point[]>([]);
  /** Where the keys have the pen, and the stroke that it is adding to. */
  let pen = $state.raw<Point>({ x: 50, y: 50 });
  let open = $state.raw<Stroke | null>(null);

  const pointsLeft = $derived(maxPoints - countPoints(strokes));
  /** An undo or a clear lifts the pen, by taking its stroke away. */
  const isPenDown = $derived(open !== null && String(open) === String(strokes.at(-1)));

  function hasInk(startsAStroke: boolean): boolean {
    const has = pointsLeft > 0 && (!startsAStroke || strokes.length < maxStrokes);
    if (!has) toast(t("ui-sync-out-of-ink"));
    return has;
  }

  function pointAt({ currentTarget, clientX, clientY }: ElementPointerEvent): Point {
    const { left, top, width } = currentTarget.getBoundingClientRect();
    const scale = (EDGE + 2 * HEM) / width;
    return onNapkin({ x: (clientX - left) * scale - HEM, y: (clientY - top) * scale - HEM });
  }

  function onpointerdown(event: ElementPointerEvent) {
    if (finger !== null || event.button !== 0 || !hasInk(true)) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    finger = event.pointerId;
    path = [pointAt(event)];
  }

  function onpointermove(event: ElementPointerEvent) {
    if (event.pointerId !== finger) return;
    const point = pointAt(event);
    if (distance(point, path.at(-1) ?? point) < 0.8) return;
    const longer = [...path, point];
    if (countPoints([toStroke(longer)]) <= pointsLeft) path = longer;
    else {
      lift();
      toast(t("ui-sync-out-of-ink"));
    }
  }

  function lift() {
    if (finger === null) return;
    onchange([...strokes, toStroke(path)]);
    [finger, path] = [null, []];
  }

  const onpointerup = ({ pointerId }: PointerEvent) => pointerId === finger && lift();
  // A partner's pause can come in the middle of a stroke.
  onDestroy(lift);

  function addPoint() {
    const [before, sofar] = isPenDown && open ? [strokes.slice(0, -1), open] : [strokes, []];
    if ((sofar.at(-2) === pen.x && sofar.at(-1) === pen.y) || !hasInk(!isPenDown)) return;
    open = [...sofar, pen.x, pen.y];
    onchange([...before, open]);
    announce(t("ui-sync-pen-down", pen));
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const [step, reach] = [STEPS[event.key], event.shiftKey ? 1 : 5];
    if (step) pen = onNapkin({ x: pen.x + reach * step[0], y: pen.y + reach * step[1] });
    else if (event.key === " ") addPoint();
    else if (event.key === "Backspace") onundo();
    else if (event.key === "Enter") {
      if (isPenDown) addPoint();
      open = null;
      announce(t("ui-sync-pen-up"));
    } else return;
    event.preventDefault();
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  class="pad"
  role="application"
  aria-label={t("ui-sync-pad")}
  aria-describedby={hint}
  tabindex="0"
  data-testid="pad"
  data-repeats
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={onpointerup}
  {onkeydown}
>
  <Napkin clue={strokes}>
    <path d={pathOf(path)} />
    <g class="by-keys pen">
      {#if isPenDown && open}
        <path d="M{open.slice(-2).join(' ')}L{pen.x} {pen.y}" stroke-dasharray="1 2" />
      {/if}
      <circle cx={pen.x} cy={pen.y} r="2.6" />
    </g>
  </Napkin>
  <p id={hint} class={["by-keys", { above: pen.y > 60 }]}>{t("ui-sync-pad-keys")}</p>
</div>

<style>
  .pad {
    position: relative;
    width: 100%;
    border-radius: 4px;
    cursor: crosshair;
    touch-action: none;
    -webkit-touch-callout: none;
    -webkit-user-select: none;
    user-select: none;
  }
  .pad:not(:focus-visible) .by-keys {
    display: none;
  }
  .pen {
    stroke: #9c2f26;
    stroke-width: 0.8;
  }
  p {
    position: absolute;
    inset: auto 0 0;
    padding: var(--space-1);
    background: var(--ink);
    color: var(--paper);
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: center;
    pointer-events: none;
  }
  .above {
    inset: 0 0 auto;
  }
</style>
