<!-- @component A switch that moves the claw one square. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import ChevronUp from "@lucide/svelte/icons/chevron-up";
  import type { Way } from "../../../../backend/generated/defuse";
  import { t } from "../../../../words";
  import Switch from "../../device/Switch.svelte";
  import type { Controls } from "../module";

  interface Props {
    way: Way;
    panel: { claw: string; position: number };
    controls: Controls;
    /** Of its arrow, in pixels. */
    size?: number;
  }

  let { way, panel, controls, size = 24 }: Props = $props();

  const ARROWS = { up: ChevronUp, down: ChevronDown, left: ChevronLeft, right: ChevronRight };
  const Arrow = $derived(ARROWS[way]);
</script>

<Switch
  cue="step"
  aria-label={t("ui-defuse-claw-steer", { way })}
  onclick={() => controls.move({ type: "steer", way, from: panel.claw, module: panel.position })}
>
  <Arrow {size} />
</Switch>
