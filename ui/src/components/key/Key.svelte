<!-- @component A game's key. Its name and grade are always written beside it, so the picture is decoration. -->
<script lang="ts">
  import type { Grade } from "../../backend/generated/protocol";
  import Metal from "./Metal.svelte";
  import { keyShape } from "./shape";

  interface Props {
    game: string;
    name: string;
    /** Set if `name` is a translation. A key has one shape in every language. */
    originalName?: string;
    /** Null draws the outline of a key not yet won. */
    grade: Grade | null;
    /** In pixels, from bow to tip. */
    length: number;
    lying?: boolean;
  }

  let { game, name, originalName, grade, length, lying = false }: Props = $props();
  const breadth = $derived((length * 80) / 180);
</script>

<svg
  viewBox={lying ? "0 0 180 80" : "0 0 80 180"}
  width={lying ? length : breadth}
  height={lying ? breadth : length}
  aria-hidden="true"
>
  <g transform={lying ? "matrix(0 1 1 0 0 0)" : undefined}>
    <Metal shape={keyShape(game, originalName ?? name)} {grade} />
  </g>
</svg>
