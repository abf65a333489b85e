<!-- @component A lever between two values. -->
<script lang="ts">
  import type { ControlView } from "../../../backend/generated/story";
  import { settingOf } from "./work.svelte";

  let { control }: { control: ControlView } = $props();

  const setting = settingOf(() => control);
</script>

<button
  type="button"
  class={["switch", { thrown: setting.at === 1 }]}
  data-testid="control-{control.id}"
  data-value={control.value}
  data-repeats
  onclick={() => setting.set(1 - setting.at)}
>
  <span>{control.label}</span>
  <span class="plate"><span class="lever"></span></span>
  <span class="value" aria-live="polite">{setting.value}</span>
</button>

<style>
  button {
    min-width: 50px;
    max-width: 6rem;
    border-radius: 8px;
    font: inherit;
  }
  .plate {
    position: relative;
    width: 46px;
    height: 72px;
    border-radius: 8px;
    background:
      radial-gradient(circle, #111 8px, #5d4514 9px 12px, #0000 13px),
      linear-gradient(150deg, #f3dc9a, #b98f3a);
    box-shadow:
      inset 0 0 0 1px #5d4514,
      0 2px 4px #0007;
  }
  .lever {
    position: absolute;
    top: 6px;
    left: 18px;
    width: 10px;
    height: 32px;
    border-radius: 4px;
    background: linear-gradient(90deg, #777, #f4f4f4 45%, #666);
    transform-origin: 50% 30px;
    transition: transform 140ms ease-in;
  }
  .lever::before {
    content: "";
    position: absolute;
    inset: -5px -6px auto;
    height: 22px;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 40%, #f08a74, #9e2617 70%);
    box-shadow: 0 0 3px #0009;
  }
  .thrown .lever {
    transform: scaleY(-1);
  }
  .value {
    min-width: 46px;
    padding: 3px 8px;
    border-radius: 4px;
    background: var(--iron);
    color: #f4ecd6;
  }
  .thrown .value {
    background: #f6d57c;
    color: #241803;
  }
</style>
