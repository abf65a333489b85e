<!-- @component A handle to keep hold of. One tap takes it, so holding needs no timing and no steady finger. -->
<script lang="ts">
  import Hand from "@lucide/svelte/icons/hand";
  import HandGrab from "@lucide/svelte/icons/hand-grab";
  import type { ControlView } from "../../../backend/generated/story";
  import { t } from "../../../words";
  import { settingOf } from "./work.svelte";

  let { control }: { control: ControlView } = $props();

  const setting = settingOf(() => control);
  const isHeld = $derived(setting.at === 1);
  const Icon = $derived(isHeld ? HandGrab : Hand);
</script>

<button
  type="button"
  aria-pressed={isHeld}
  data-testid="control-{control.id}"
  data-value={control.value}
  onclick={() => setting.set(1 - setting.at)}
>
  <span>{control.label}</span>
  <span class="pull"><span class="ring"><Icon size={26} aria-hidden="true" /></span></span>
  <span class="how" aria-hidden="true">{t("ui-story-props-hold", { isHeld })}</span>
</button>

<style>
  button {
    width: 7.5rem;
    border-radius: 8px;
    font: inherit;
  }
  .pull {
    display: block;
    width: 76px;
    height: 96px;
    overflow: hidden;
    border-top: 5px solid #8d6b22;
  }
  .ring {
    position: relative;
    display: grid;
    place-items: center;
    width: 60px;
    height: 60px;
    margin: 8px auto 0;
    border: 7px solid #c79f47;
    border-radius: 50%;
    background: var(--iron);
    color: #f4ecd6;
    box-shadow:
      0 0 0 1px #5d4514,
      0 3px 5px #0008;
    transition: translate 200ms var(--ease);
  }
  .ring::before {
    content: "";
    position: absolute;
    bottom: calc(100% + 6px);
    width: 8px;
    height: 40px;
    background: repeating-linear-gradient(-55deg, #d8c297 0 4px, #8a7147 0 6px);
  }
  [aria-pressed="true"] .ring {
    background: #f6d57c;
    color: #241803;
    translate: 0 19px;
  }
  .how {
    font-weight: 400;
  }
</style>
