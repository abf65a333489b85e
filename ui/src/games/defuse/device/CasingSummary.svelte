<!-- @component The casing in one line, which hangs under the timer once the casing has scrolled away. -->
<script lang="ts">
  import type { Device } from "../../../backend/generated/defuse";
  import { t } from "../../../words";

  let { device }: { device: Device } = $props();
</script>

<p aria-hidden="true" data-testid="crib">
  <b>{device.serial}</b>
  <span>{t("ui-defuse-casing-batteries", { number: device.batteries })}</span>
  {#each device.indicators as { name, lit } (name)}
    <span class={{ lit }}>{t("ui-defuse-casing-indicator-short", { name, lit })}</span>
  {/each}
</p>

<style>
  p {
    position: absolute;
    inset: 100% 8px auto;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 14px;
    padding: 3px 8px 4px;
    border-radius: 0 0 9px 9px;
    background: #101113;
    box-shadow:
      0 0 0 1px #fff3,
      0 4px 8px #000a;
    color: #cfd2d6;
    font: 0.875em/1.3 var(--font-mono);
  }
  b {
    color: #fff;
    letter-spacing: 0.08em;
  }
  .lit {
    color: #ffd866;
  }
</style>
