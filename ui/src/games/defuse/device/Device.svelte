<!-- @component The steel box. Without `controls` it is only on show. -->
<script lang="ts">
  import { tick, untrack, type Snippet } from "svelte";
  import type { Device } from "../../../backend/generated/defuse";
  import { t } from "../../../words";
  import Casing from "./Casing.svelte";
  import CasingSummary from "./CasingSummary.svelte";
  import { moduleOf } from "../modules";
  import { READ_ONLY, type Controls } from "../modules/module";
  import Plate from "./Plate.svelte";

  let { device, controls, readout }: { device: Device; controls?: Controls; readout: Snippet } =
    $props();

  const faults = $derived(device.modules.reduce((sum, panel) => sum + panel.faults, 0));
  const armed = $derived(device.modules.filter((panel) => !panel.solved).length);
  let shaken = $state(untrack(() => faults));
  let casingShows = $state(true);
  let modules = $state<HTMLElement>();

  // A solved module is disabled, so a player at the keyboard is moved on to the next.
  $effect.pre(() => {
    if (armed > 0 && untrack(() => modules)?.querySelector(":focus-visible"))
      void tick().then(() => modules?.querySelector<HTMLElement>("fieldset:enabled")?.focus());
  });

  function watchCasing(sentinel: HTMLElement) {
    const observer = new IntersectionObserver((entries) => {
      casingShows = entries.at(-1)?.isIntersecting ?? true;
    });
    observer.observe(sentinel);
    return () => observer.disconnect();
  }
</script>

<div
  class={["box", { live: controls, jolt: faults > shaken }]}
  data-testid="device"
  onanimationend={(event) => event.target === event.currentTarget && (shaken = faults)}
>
  <h2 class="visually-hidden">{t("ui-defuse-casing-device")}</h2>
  {#if controls}<div class="sentinel" {@attach watchCasing}></div>{/if}
  <div class="pinned">
    {@render readout()}
    {#each device.modules as panel (panel.position)}
      {const { Pinned } = $derived(moduleOf(panel.kind))}
      {#if Pinned && controls && !panel.solved}<Pinned {panel} {controls} still={false} />{/if}
    {/each}
    {#if !casingShows}<CasingSummary {device} />{/if}
  </div>
  <Casing {device} />
  <div class="modules" bind:this={modules}>
    {#each device.modules as panel (panel.position)}
      {const { Face } = $derived(moduleOf(panel.kind))}
      {const still = $derived(!controls || panel.solved)}
      <Plate {panel} among={device.modules} {still} advice={controls?.adviceOn(panel.kind)}>
        <Face {panel} controls={controls ?? READ_ONLY} {still} />
      </Plate>
    {/each}
  </div>
</div>

<style>
  .box {
    --focus: #fff;
    --inset: min(10px, 2.2cqw);
    --well: inset 0 2px 6px #000, 0 1px 0 #fff3;
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 9px;
    margin-top: 14px;
    padding: var(--inset) var(--inset) 30px;
    border-radius: 20px;
    background:
      linear-gradient(100deg, #fff2, #0000 30%, #0003),
      repeating-linear-gradient(0deg, #0000 0 2px, #0000000f 2px 3px),
      color-mix(in srgb, var(--primary) 78%, #222);
    box-shadow:
      inset 0 2px 1px #fff5,
      inset 0 -5px 0 #0006,
      0 0 0 1px #000,
      0 18px 30px -10px #000;
    /* Labels grow with the player's text size as far as the parts have room for them. */
    font-size: min(1rem, 21px);
    -webkit-user-select: none;
    user-select: none;
  }
  /* The carrying handle. */
  .box::before {
    content: "";
    position: absolute;
    inset: -13px 34% auto;
    height: 13px;
    border: 6px solid #8d9299;
    border-bottom: 0;
    border-radius: 12px 12px 0 0;
    box-shadow: 0 -1px 0 #e5e8ec;
  }
  /* The hazard tape. */
  .box::after {
    content: "";
    position: absolute;
    inset: auto 22px 11px;
    height: 11px;
    border-radius: 2px;
    background: repeating-linear-gradient(-45deg, var(--accent) 0 10px, #151515 10px 20px);
    box-shadow: 0 0 0 1px #0007;
  }
  /* Leaves the screen as the casing slides under the timer. */
  .sentinel {
    position: absolute;
    inset: 0 0 auto;
    height: 36px;
  }
  .jolt {
    animation: shake 360ms;
  }
  .live .pinned {
    position: sticky;
    top: 0;
    z-index: 3;
  }
  .live :global(:is(button, input, fieldset)) {
    scroll-margin-top: 156px;
  }
  .modules {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
</style>
