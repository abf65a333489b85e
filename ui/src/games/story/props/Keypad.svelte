<!-- @component Keys for a code, which is tried as soon as it is long enough. -->
<script lang="ts">
  import Delete from "@lucide/svelte/icons/delete";
  import type { ControlView } from "../../../backend/generated/story";
  import { feedback } from "../../../kit/feedback";
  import { t } from "../../../words";
  import { getWork } from "./work.svelte";

  let { control }: { control: ControlView } = $props();

  const work = getWork();
  const length = $derived(control.length ?? 1);
  let typed = $state<string[]>([]);

  /** A whole code stays on show until the next key. */
  function press(key: string) {
    feedback("tap");
    typed = typed.length < length ? [...typed, key] : [key];
    if (typed.length === length) void work(control.id, typed.join(""));
  }

  function onkeydown({ key }: KeyboardEvent) {
    const own = control.values.find((value) => value.toLowerCase() === key.toLowerCase());
    if (own) press(own);
    else if (key === "Backspace") typed.pop();
  }
</script>

<div role="group" aria-label={control.label} data-testid="control-{control.id}">
  <span aria-hidden="true">{control.label}</span>
  <div class="case">
    <output>
      {#each { length }, at}<span>{typed[at] ?? "·"}</span>{/each}
    </output>
    <div class="keys">
      {#each control.values as key, at (at)}
        <button type="button" data-repeats onclick={() => press(key)} {onkeydown}>{key}</button>
      {/each}
      <button
        type="button"
        aria-label={t("ui-story-props-rub-out")}
        data-repeats
        onclick={() => (feedback("tap"), typed.pop())}
        {onkeydown}
      >
        <Delete size={20} aria-hidden="true" />
      </button>
    </div>
  </div>
</div>

<style>
  .case {
    --focus: #f6d57c;
    display: grid;
    gap: 10px;
    padding: 12px;
    border-radius: 12px;
    background: var(--iron);
    box-shadow:
      0 0 0 2px #8d6b22,
      0 4px 8px #0008;
  }
  output {
    display: flex;
    justify-content: space-evenly;
    padding: 6px;
    border-radius: 5px;
    background: #0b0c0e;
    color: #f6d57c;
    font: 700 22px / 1.2 var(--font-mono);
  }
  .keys {
    display: grid;
    grid-template-columns: repeat(4, 46px);
    gap: 8px;
  }
  button {
    display: grid;
    place-items: center;
    height: 46px;
    border-radius: 50%;
    background: #f6f0e0;
    color: #241803;
    font: 700 20px var(--font-mono);
    box-shadow:
      inset 0 0 0 2px #b98f3a,
      0 3px 0 #000;
  }
  button:active {
    translate: 0 2px;
  }
</style>
