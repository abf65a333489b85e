<!-- @component The wheels of a combination lock. Each turns a notch at a time, or opens as a list. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import type { Dial } from "../../../backend/generated/story";
  import { feedback } from "../../../kit/feedback";
  import { t } from "../../../words";

  interface Props {
    dials: Dial[];
    entry: string[];
    onchange: (entry: string[]) => void;
  }

  let { dials, entry, onchange }: Props = $props();

  const wheels = $derived(
    dials.map(({ label, positions }, index) => {
      const at = positions.indexOf(entry[index] ?? "");
      const letters = Math.max(...positions.map((position) => position.length));
      const [before = "", now = "", after = ""] = [-1, 0, 1].map((step) =>
        positions.at((at + step) % positions.length),
      );
      return {
        label,
        name: label || t("ui-story-lock-dial", { position: index + 1 }),
        positions,
        letters,
        before,
        now,
        after,
      };
    }),
  );

  const half = $derived(Math.ceil(dials.length / 2));

  function set(wheel: number, position: string) {
    feedback("turn");
    onchange(entry.map((old, index) => (index === wheel ? position : old)));
  }
</script>

{#snippet row(from: number, to: number)}
  {#each wheels.slice(from, to) as wheel, offset (offset)}
    {const index = $derived(from + offset)}
    <div class={["wheel", { worded: wheel.letters > 3 }]} style:--letters={wheel.letters}>
      {#if wheel.label}<b aria-hidden="true">{wheel.label}</b>{/if}
      <div class="drum">
        <button
          type="button"
          data-repeats
          aria-label={t("ui-story-lock-turn-back", { dial: wheel.name })}
          onclick={() => set(index, wheel.before)}
        >
          <ChevronUp aria-hidden="true" />
        </button>
        <div class="window">
          {#key wheel.now}<span aria-hidden="true">{wheel.now}</span>{/key}
          <select
            class="covering"
            aria-label={wheel.name}
            value={wheel.now}
            data-testid="dial"
            onchange={(event) => set(index, event.currentTarget.value)}
          >
            {#each wheel.positions as position (position)}<option>{position}</option>{/each}
          </select>
        </div>
        <button
          type="button"
          data-repeats
          aria-label={t("ui-story-lock-turn-on", { dial: wheel.name })}
          data-testid="turn-{index}"
          onclick={() => set(index, wheel.after)}
        >
          <ChevronDown aria-hidden="true" />
        </button>
      </div>
    </div>
  {/each}
{/snippet}

<!-- In two halves, so that a row too long for the lock breaks in the middle. -->
<div class="wheels">
  <div class="wheels">{@render row(0, half)}</div>
  {#if half < wheels.length}<div class="wheels">{@render row(half, wheels.length)}</div>{/if}
</div>

<style>
  .wheels {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    justify-content: center;
    gap: var(--space-3) clamp(3px, 1.5cqw - 2px, 10px);
  }
  .wheel {
    min-width: clamp(44px, 12cqw, 64px);
    max-width: 100%;
    text-align: center;
  }
  b {
    display: block;
    padding: 0 2px var(--space-1);
    font-size: var(--text-small);
  }
  .drum {
    display: grid;
    border-radius: var(--radius-small);
    background: #f6f0e0 linear-gradient(#000a, #0000 35% 65%, #000a);
    box-shadow: 0 0 0 1.5px #4a3510;
  }
  button {
    display: grid;
    place-items: center;
    height: var(--target);
  }
  .window {
    display: grid;
    position: relative;
    place-items: center;
    min-height: 52px;
    border-block: 1px solid #0004;
    outline-color: var(--ink);
    font: 700 min(1.375rem, 7cqw) var(--font-mono);
  }
  .worded .window {
    min-width: min(var(--letters) * 1ch + 12px, 80cqw);
    font-size: 1rem;
  }
  span {
    animation: rise var(--quick) var(--ease);
  }
  select {
    color: var(--ink);
    font-size: 1rem;
  }
</style>
