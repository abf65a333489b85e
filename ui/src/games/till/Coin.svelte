<!-- @component A coin or note, told apart by shape, size and its figure as well as by metal. `--coin` is the biggest coin's width. -->
<script lang="ts">
  import { money } from "./wording";

  let { value, pile = 1 }: { value: number; pile?: number } = $props();

  const SILVER = { face: "#dfe4ea", edge: "#8993a1" };
  const GOLD = { face: "#edc258", edge: "#9c7220" };
  const COPPER = { face: "#e5a273", edge: "#91502b" };
  /** Radius, and sides if it is not round. */
  const MINT: Record<number, [number, number?]> = {
    5: [21],
    10: [26],
    20: [25, 7],
    50: [30, 7],
    100: [27, 12],
    200: [30],
  };
  const NOTES: Record<number, { face: string; edge: string }> = {
    500: { face: "#a5e0d6", edge: "#2b7f78" },
    1000: { face: "#f8c495", edge: "#b3602a" },
  };

  const isNote = $derived(value >= 500);
  const [radius, sides] = $derived(MINT[value] ?? [value < 5 ? 23 : 28]);
  const { face, edge } = $derived.by(() => {
    if (isNote) return NOTES[value] ?? { face: "#d9c2ee", edge: "#73509c" };
    return value < 5 ? COPPER : value < 100 ? SILVER : GOLD;
  });
  const label = $derived(money(value));
  const layers = $derived([4, 3, 2, 1].slice(-Math.max(1, pile)));

  /** Curved edges between the corners, of which a round coin has two. */
  function outline(reach: number): string {
    const corners = sides ?? 2;
    const bend = sides ? reach * (sides === 7 ? 2.4 : 9) : reach;
    const corner = (index: number) => {
      const angle = (2 * Math.PI * index) / corners;
      return `${reach * Math.sin(angle)} ${-reach * Math.cos(angle)}`;
    };
    const edges = Array.from({ length: corners }, (_, index) => corner(index + 1));
    return `M${corner(0)}${edges.map((to) => `A${bend} ${bend} 0 0 1 ${to}`).join("")}z`;
  }
  const shape = $derived(isNote ? "M-38-22h76v44h-76z" : outline(radius));
</script>

<svg class={{ isNote }} viewBox={isNote ? "-40 -32 80 64" : "-32 -32 64 64"} aria-hidden="true">
  {#each layers as depth (depth)}
    <path d={shape} transform="translate(0 {2.6 * depth})" fill={edge} stroke="#0005" />
  {/each}
  <path d={shape} fill={face} stroke={edge} />
  {#if isNote}
    <path d="M-34-18h68v36h-68zM-29-18v36M29-18v36" fill="none" stroke={edge} />
    <ellipse rx="25" ry="15" fill="#fff7" />
  {:else}
    <path
      d={outline(radius - 3)}
      fill="none"
      stroke={edge}
      stroke-dasharray="1 1.6"
      stroke-width="1.5"
    />
    {#if value >= 100}<circle r={radius - 9} fill={SILVER.face} stroke={edge} />{/if}
    <path
      d="M{-radius * 0.7} {-radius * 0.25}a{radius} {radius} 0 0 1 {radius * 0.5} {-radius * 0.45}"
      fill="none"
      stroke="#fffc"
      stroke-width="2"
      stroke-linecap="round"
    />
  {/if}
  <text
    y="0.35em"
    font-size={Math.min(isNote ? 25 : 21, (isNote ? 90 : 2.5 * radius) / label.length)}
  >
    {label}
  </text>
</svg>

<style>
  svg {
    display: block;
    width: var(--coin, 52px);
    max-width: 100%;
    overflow: visible;
  }
  .isNote {
    width: calc(var(--coin, 52px) * 1.25);
  }
  text {
    fill: #20242c;
    font-weight: 700;
    text-anchor: middle;
  }
</style>
