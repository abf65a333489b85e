<!-- @component What the rules ask about besides the modules: the serial plate, the batteries and the indicator lights. -->
<script lang="ts">
  import type { Device } from "../../../backend/generated/defuse";
  import { t } from "../../../words";

  let { device }: { device: Device } = $props();
</script>

<div class="casing">
  <div
    class="serial"
    role="img"
    aria-label={t("ui-defuse-casing-serial-is", { serial: [...device.serial].join(" ") })}
  >
    <small>{t("ui-defuse-casing-serial")}</small>
    <b>{device.serial}</b>
  </div>
  <div
    class="bay"
    role="img"
    aria-label={t("ui-defuse-casing-batteries", { number: device.batteries })}
  >
    {#each { length: device.batteries }, index (index)}
      <i class="battery"></i>
    {:else}
      <small>{t("ui-defuse-casing-empty-bay")}</small>
    {/each}
  </div>
  {#if device.indicators.length > 0}
    <div class="lights">
      {#each device.indicators as { name, lit } (name)}
        <div
          class={["light", { lit }]}
          role="img"
          aria-label={t("ui-defuse-casing-indicator", { name, lit })}
        >
          <i></i><b>{name}</b><small>{t("ui-defuse-casing-lit", { lit })}</small>
        </div>
      {/each}
    </div>
  {/if}
</div>

<style>
  .casing,
  .lights {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  small {
    font: 700 0.6875em/1.1 var(--font-mono);
    text-transform: uppercase;
  }
  .serial {
    --rivet: radial-gradient(circle at 45% 40%, #fff, #555 2px, #222 3px, #0000 3.5px);
    display: grid;
    flex: 1 1 auto;
    place-content: center;
    padding: 5px 18px;
    border-radius: 5px;
    background:
      var(--rivet) 4px 50% / 9px 9px no-repeat,
      var(--rivet) calc(100% - 4px) 50% / 9px 9px no-repeat,
      linear-gradient(115deg, #c9ccd0, #f4f5f6 35%, #bfc3c8 60%, #dfe1e4);
    box-shadow:
      inset 0 1px 0 #fff,
      0 1px 3px #000b;
    color: #1c1d20;
    text-align: center;
  }
  .serial b {
    font: 700 clamp(1.25em, 6cqw, 1.625em) / 1.15 var(--font-mono);
    letter-spacing: 0.1em;
    overflow-wrap: anywhere;
    text-shadow: 0 1px 0 #fff;
  }
  .bay,
  .light {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 5px;
    border-radius: 6px;
    background: #101113;
    box-shadow: var(--well);
    color: #b4b8be;
  }
  .bay {
    flex: 1 1 120px;
    flex-wrap: wrap;
    min-height: 54px;
    padding: 8px 6px 5px;
  }
  .battery {
    position: relative;
    width: 20px;
    height: 40px;
    border-radius: 3px;
    background:
      linear-gradient(90deg, #0008, #fff6 35%, #0000 55%, #0009),
      linear-gradient(#e0913f 38%, #4a4e55 0 92%, #c9ccd0 0);
    color: #221204;
    font: normal 700 13px/15px var(--font-mono);
    text-align: center;
  }
  .battery::before {
    content: "";
    position: absolute;
    inset: -3px 6px auto;
    height: 3px;
    border-radius: 2px 2px 0 0;
    background: #d8dade;
  }
  .battery::after {
    content: "+";
  }
  .lights {
    flex: 1 1 270px;
    gap: 5px;
  }
  .light {
    flex: 1 1 auto;
    gap: 4px;
    padding: 7px 3px;
  }
  .light b {
    color: #f1f1ee;
    font: 700 1em/1 var(--font-mono);
  }
  .light i {
    width: 14px;
    height: 14px;
    border: 1px solid #74787f;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #3a3c41, #000 70%);
  }
  .lit i {
    border-color: #fff;
    background: #fff8dc;
    box-shadow: 0 0 9px 3px #ffd866cc;
  }
</style>
