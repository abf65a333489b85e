<!-- @component The symbols on a map, with their names. `goose` is what to say of one. -->
<script lang="ts">
  import { t } from "../../../words";
  import Glyph from "./Glyph.svelte";
  import { legendOf, type Drawn } from "./symbols";

  let { map, landmarks, landmarkTexts, scenery, goose }: Drawn & { goose?: string } = $props();
  const entries = $derived([
    ...legendOf({ map, landmarks, landmarkTexts, scenery }),
    ...(goose ? [{ tile: "@", name: goose }] : []),
  ]);
</script>

<ul class="plain" aria-label={t("ui-labyrinth-legend")}>
  {#each entries as { tile, name } (tile)}
    <li>
      <svg viewBox="-12 -12 24 24" aria-hidden="true">
        <Glyph {tile} {landmarks} {scenery} />
      </svg>{name}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 2px var(--space-3);
    font-size: var(--text-small);
  }
  li {
    display: flex;
    align-items: center;
    gap: 3px;
    overflow-wrap: anywhere;
  }
  svg {
    width: 22px;
    height: 22px;
  }
</style>
