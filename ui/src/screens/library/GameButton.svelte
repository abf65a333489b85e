<!-- @component A button in a game's own colours. What it holds sets its shape. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Theme } from "../../backend/generated/protocol";
  import { feedback } from "../../kit/feedback";
  import { themed } from "../../kit/theme";

  type Props = { theme: Theme; testid: string; onclick: () => void; children: Snippet };
  let { theme, testid, onclick, children }: Props = $props();

  function press() {
    feedback("tap");
    onclick();
  }
</script>

<button
  type="button"
  class="pressable"
  {@attach themed(theme)}
  data-testid={testid}
  onclick={press}
>
  {@render children()}
</button>

<style>
  button {
    --focus: var(--brass);
    position: relative;
    display: flex;
    flex-direction: column;
    align-items: stretch;
    width: 100%;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 10px;
    background: var(--surface);
    text-align: start;
    box-shadow:
      0 4px 0 color-mix(in srgb, var(--primary) 70%, #000),
      var(--shadow);
  }
  @media (hover: hover) {
    button:hover:not(:active) {
      transform: translateY(-3px);
    }
  }
</style>
