<!-- @component One module or its instrument, screwed to its plate, with its name and its lamp. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { Snippet } from "svelte";
  import type { Panel } from "../../../backend/generated/defuse";
  import { t } from "../../../words";
  import Advice from "../Advice.svelte";
  import Flare from "../Flare.svelte";
  import { isLive, MODULES } from "../modules";

  type Mounted = Pick<Panel, "kind" | "position" | "solved" | "faults">;

  interface Props {
    panel: Mounted;
    /** All on this side, itself included. */
    among: Mounted[];
    still: boolean;
    advice?: string;
    children: Snippet;
  }

  let { panel, among, still, advice, children }: Props = $props();
  const { name, width } = $derived(MODULES[panel.kind]);
  const title = $derived(name());
  const label = $derived(t("ui-defuse-casing-module", { position: panel.position, title }));
  /** Two players who each hold an end of it must be able to say which one they mean. */
  const isNumbered = $derived(
    isLive(panel.kind) && among.filter(({ kind }) => kind === panel.kind).length > 1,
  );
</script>

<fieldset
  class={{ narrow: width === "narrow" && !advice, solved: panel.solved }}
  aria-label={label}
  disabled={still}
  tabindex="-1"
>
  <header>
    <h3>{isNumbered ? label : title}</h3>
    <span
      class="lamp"
      role="img"
      aria-label={panel.solved ? t("ui-defuse-casing-safe") : t("ui-defuse-casing-armed")}
    >
      {#if panel.solved}<Check size={14} strokeWidth={4} />{/if}
    </span>
  </header>
  {#if advice}<Advice text={advice} />{/if}
  {@render children()}
  <Flare count={panel.faults} />
  <Flare count={Number(panel.solved)} good />
</fieldset>

<style>
  fieldset {
    --screw: radial-gradient(circle at 45% 40%, #c3c7cc, #55595f 2.5px, #111 3.5px, #0000 4px);
    position: relative;
    isolation: isolate;
    display: flex;
    flex: 1 1 290px;
    flex-direction: column;
    gap: 6px;
    padding: 7px 8px 14px;
    border-radius: 10px;
    background:
      var(--screw) 4px calc(100% - 3px) / 9px 9px no-repeat,
      var(--screw) calc(100% - 4px) calc(100% - 3px) / 9px 9px no-repeat,
      linear-gradient(160deg, #464a51, #2c2f34);
    box-shadow:
      inset 0 1px 0 #fff4,
      inset 0 -2px 0 #0005,
      0 0 0 1px #000c,
      0 2px 4px #0008;
    color: #f1f1ee;
  }
  fieldset[tabindex]:focus-visible {
    outline: 3px solid var(--focus);
  }
  .narrow {
    flex-basis: 8.875em;
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-left: 3px;
  }
  h3 {
    color: #d9dce0;
    font: 700 0.75em/1 var(--font-mono);
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  .lamp {
    display: grid;
    place-items: center;
    width: 20px;
    height: 20px;
    border: 2px solid #15161a;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #7d3a33, #2a0d0a 70%);
    color: #032;
    transition: box-shadow var(--slow);
  }
  .solved .lamp {
    background: #5fe38b;
    box-shadow: 0 0 14px 3px #5fe38baa;
  }
</style>
