<!-- @component A push button, or the one that passes a clue to the partner. -->
<script lang="ts">
  import Send from "@lucide/svelte/icons/send";
  import type { ControlView } from "../../../backend/generated/story";
  import { feedback } from "../../../kit/feedback";
  import { getWork } from "./work.svelte";

  let { control }: { control: ControlView } = $props();

  const work = getWork();
  const passes = $derived(control.type === "pass");
</script>

<button
  type="button"
  class={{ passes }}
  data-testid="control-{control.id}"
  data-repeats={passes ? undefined : ""}
  onclick={() => (feedback(passes ? "good" : "step"), work(control.id))}
>
  <span class="cap">
    {#if passes}<Send size={16} aria-hidden="true" />{/if}
  </span>
  <span>{control.label}</span>
</button>

<style>
  button {
    grid-auto-flow: column;
    place-items: center start;
    justify-content: start;
    gap: 10px;
    min-height: 48px;
    padding: 6px 14px 6px 8px;
    border-radius: 24px;
    background: #e7cd8b linear-gradient(160deg, #fff6, #0000 60%);
    color: #241803;
    font: inherit;
    text-align: start;
    box-shadow:
      inset 0 0 0 1px #5d4514,
      0 3px 0 #5d4514,
      0 4px 6px #0007;
    transition: translate var(--quick);
  }
  button:active {
    translate: 0 2px;
  }
  .cap {
    display: grid;
    place-items: center;
    width: 32px;
    height: 32px;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #f08a74, #9e2617 70%);
    color: #fff;
    box-shadow: 0 0 0 2px #5d4514;
  }
  button:active .cap {
    scale: 0.88;
  }
  .passes .cap {
    background: var(--iron);
  }
</style>
