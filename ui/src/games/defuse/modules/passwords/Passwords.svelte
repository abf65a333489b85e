<!-- @component Five letter wheels, as on a combination lock, and the key that enters their word. -->
<script lang="ts">
  import { list, t } from "../../../../words";
  import type { ModuleProps } from "../module";
  import Switch from "../../device/Switch.svelte";
  import Wheel, { letterAt } from "./Wheel.svelte";

  let { panel, controls, still }: ModuleProps<"passwords"> = $props();

  const kept = $derived(controls.keep<number[]>(`wheels${panel.position}`, []));
  const entered = $derived(still ? panel.tried.at(-1) : undefined);
  const turns = $derived(
    panel.wheels.map((letters, at) => {
      const turn = kept.value[at] ?? 0;
      return entered && letterAt(letters, turn) !== entered[at]
        ? letters.indexOf(entered.charAt(at))
        : turn;
    }),
  );
  const word = $derived(
    panel.wheels.map((letters, at) => letterAt(letters, turns[at] ?? 0)).join(""),
  );
  const wrong = $derived(panel.solved ? panel.tried.slice(0, -1) : panel.tried);
</script>

<div class="wheels">
  {#each panel.wheels as letters, at (at)}
    <Wheel
      number={at + 1}
      {letters}
      turn={turns[at] ?? 0}
      onturn={(to) => (kept.value = turns.map((turn, wheel) => (wheel === at ? to : turn)))}
    />
  {/each}
</div>
<div class="foot">
  <p>
    <b>{word}</b>
    {#if wrong.length > 0}<small>
        {t("ui-defuse-passwords-tried", { words: list(wrong) })}
      </small>{/if}
  </p>
  <Switch main onclick={() => controls.move({ type: "submit", word, module: panel.position })}>
    {t("ui-defuse-passwords-enter")}
  </Switch>
</div>

<style>
  .wheels {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 3px;
    margin-block: auto;
    padding: 4px;
    border-radius: 9px;
    background: #0c0d0f;
    box-shadow: 0 1px 0 #fff3;
  }
  .foot {
    display: flex;
    gap: 8px;
  }
  p {
    display: grid;
    flex: 1;
    place-content: center;
    border-radius: 7px;
    background: #0d1a10;
    box-shadow: var(--well);
    color: #8df0a8;
    font: 12px/1.2 var(--font-mono);
    text-align: center;
  }
  b {
    font-size: 20px;
    letter-spacing: 0.3em;
  }
  small {
    font-size: inherit;
  }
</style>
