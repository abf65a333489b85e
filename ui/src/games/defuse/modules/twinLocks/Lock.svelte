<!-- @component Either player's end of the twin locks: the other's pattern, their own six keys, and both keyholes. -->
<script lang="ts">
  import type { TwinLocksEnd } from "../../../../backend/generated/defuse";
  import { feedback } from "../../../../kit/feedback";
  import { t, wordMessage } from "../../../../words";
  import Switch from "../../device/Switch.svelte";
  import type { EndProps } from "../module";
  import Cylinder from "./Cylinder.svelte";
  import Teeth from "./Teeth.svelte";

  let { panel, controls }: EndProps<TwinLocksEnd> = $props();

  const chosen = $derived(controls.keep<number>(`key${panel.position}`, 0));
  const { partner, clock } = $derived(controls);

  function inWords(heights: number[]) {
    const [first = "", second = "", third = "", fourth = ""] = heights.map((height) =>
      wordMessage({ id: "defuse-twin-locks-tooth", args: { height } }, String(height)),
    );
    return { first, second, third, fourth };
  }

  function choose(key: number) {
    feedback("coin");
    chosen.value = key;
  }
</script>

<div class="row">
  <div
    class="tag"
    role="img"
    aria-label={t("ui-defuse-twin-locks-pattern", inWords(panel.partnerPattern))}
  >
    <span>
      {partner ? t("ui-defuse-twin-locks-whose", { partner }) : t("ui-defuse-twin-locks-other")}
    </span>
    <Teeth teeth={panel.partnerPattern} />
  </div>
  <Cylinder
    until={panel.partnerTurnedUntil}
    {clock}
    isOpen={panel.solved}
    name={partner}
    news={t("ui-defuse-twin-locks-partner-turned", { partner })}
  />
</div>
<div class="ring">
  {#each panel.keys as teeth, at (at)}
    <button
      type="button"
      aria-label={t("ui-defuse-twin-locks-key", { number: at + 1, ...inWords(teeth) })}
      aria-pressed={chosen.value === at + 1}
      onclick={() => choose(at + 1)}
    >
      <Teeth {teeth} isKey />
    </button>
  {/each}
</div>
<div class="row">
  <Switch
    main
    cue="turn"
    disabled={!chosen.value}
    onclick={() => controls.move({ type: "turn", key: chosen.value, module: panel.position })}
  >
    {t("ui-defuse-twin-locks-turn")}
  </Switch>
  <Cylinder
    until={panel.turnedUntil}
    {clock}
    isOpen={panel.solved}
    name=""
    news={t("ui-defuse-twin-locks-turned")}
  />
</div>

<style>
  .row {
    display: flex;
    align-items: center;
    gap: 8px;
  }
  .row > :global(:first-child) {
    flex: 1;
    min-width: 0;
  }
  .tag {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 6px;
    padding: 3px 10px;
    border-radius: 4px 14px 14px 4px;
    background: var(--paper);
    box-shadow: 0 2px 4px #0008;
    color: var(--ink);
  }
  .tag > :global(svg) {
    flex: none;
  }
  span {
    max-height: 42px;
    overflow: hidden;
    font: 700 16px/1.25 var(--font-body);
    overflow-wrap: anywhere;
  }
  .ring {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(3, minmax(0, 1fr));
    gap: 2px;
    padding: 2px;
    border-radius: 9px;
    background: #0c0d0f;
    box-shadow: 0 1px 0 #fff3;
  }
  button {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    min-height: var(--target);
    padding: 0 3px;
    border-radius: 7px;
    color: #e3b45f;
    outline-offset: -1px;
  }
  [aria-pressed="true"] {
    background: #f0cf85;
    color: #1c1503;
  }
</style>
