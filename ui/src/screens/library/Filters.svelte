<!-- @component The shelf's heading and filters: time on show, kind and difficulty in a sheet. -->
<script lang="ts">
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import type { Card } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import { choices } from "../../components/choices";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";

  let { library, heading, shown }: { library: Card[]; heading: string; shown: number } = $props();

  /** "Any", and then each distinct value. */
  function options<Value>(any: Value, values: Value[], name: (value: Value) => string) {
    const named = choices([...new Set(values)], name);
    return [{ value: any, label: t("ui-library-any") }, ...named];
  }

  const engines = $derived(library.map(({ engine }) => engine).sort());
  const difficulties = $derived(library.map(({ difficulty }) => difficulty).sort());
  const active = $derived([place.engine, place.difficulty].filter(Boolean).length);
  const close = () => (place.sheet = "");
</script>

<div class="filters">
  <div class="heading">
    <h2>{heading}</h2>
    <Button
      variant={active ? "primary" : "secondary"}
      icon={SlidersHorizontal}
      label={active ? t("ui-library-filters-on", { n: active }) : t("ui-library-filters")}
      data-testid="open-filters"
      onclick={() => (place.sheet = "filters")}
    />
  </div>
  <Choice
    label={t("ui-library-we-have")}
    options={options(0, [10, 20, 40], (minutes) => t("ui-library-minutes", { minutes }))}
    bind:value={place.minutes}
    testid="minutes"
  />
</div>

{#if place.sheet === "filters"}
  <Sheet title={t("ui-library-filters")} onclose={close} testid="filters">
    <Choice
      label={t("ui-library-kind")}
      options={options("", engines, (engine) => t("ui-library-engine", { engine }))}
      bind:value={place.engine}
      testid="kind"
    />
    <Choice
      label={t("ui-library-difficulty")}
      options={options(0, difficulties, (level) => t("ui-library-difficulty-name", { level }))}
      bind:value={place.difficulty}
      testid="difficulty"
    />
    {#snippet footer()}
      <Button variant="primary" onclick={close}>{t("ui-library-show", { n: shown })}</Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  .filters {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-5);
  }
  .heading {
    display: flex;
    flex: 1 1 18rem;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-width: 0;
  }
  h2 {
    font-size: min(var(--text-display), 0.5rem + 6cqw);
    font-style: italic;
    font-weight: 400;
  }
</style>
