<!-- @component The options of an endless run, or of practice with one module. -->
<script lang="ts">
  import type { Kind, Options } from "../../backend/generated/defuse";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import { formatClock } from "../../kit/clock";
  import { defuse } from "../../strings/defuse";
  import type { SetupProps } from "../engine";
  import Kinds from "./Kinds.svelte";

  let { start }: SetupProps<Options> = $props();
  export { footer };

  const words = defuse.setup;
  const id = $props.id();

  let mode = $state<keyof typeof words.modes>("endless");
  let difficulty = $state(2);
  let custom = $state({
    modules: ["wires", "button", "keypad"] as Kind[],
    count: 3,
    timeSeconds: 300,
    strikes: 3,
  });
  let practice = $state<Kind>("wires");
  let code = $state("");

  const chips = <Value extends string>(labels: Record<Value, string>) =>
    (Object.keys(labels) as Value[]).map((value) => ({ value, label: labels[value] }));
  const numbers = (values: number[], label: (value: number) => string = String) =>
    values.map((value) => ({ value, label: label(value) }));

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    start({
      ...{ endless: { difficulty }, custom: $state.snapshot(custom), practice: { practice } }[mode],
      code,
    });
  }
</script>

<form id="{id}-form" class="stack" {onsubmit}>
  <Choice label={words.mode} options={chips(words.modes)} bind:value={mode} testid="mode" />
  {#if mode === "endless"}
    <Choice
      label={words.difficulty}
      options={numbers([1, 2, 3, 4, 5])}
      bind:value={difficulty}
      testid="difficulty"
    />
    <p class="muted" aria-live="polite">{words.difficulties[difficulty - 1]}</p>
  {:else if mode === "custom"}
    <Kinds bind:chosen={custom.modules} />
    <Choice
      label={words.count}
      options={numbers([1, 2, 3, 4, 6, 8])}
      bind:value={custom.count}
      testid="count"
    />
    <Choice
      label={words.time}
      options={numbers([90, 180, 300, 420, 600], (seconds) => formatClock(seconds * 1000))}
      bind:value={custom.timeSeconds}
      testid="time"
    />
    <Choice
      label={words.strikes}
      options={numbers([1, 2, 3, 5])}
      bind:value={custom.strikes}
      testid="strikes"
    />
  {:else}
    <Choice
      label={words.module}
      options={chips(defuse.kinds)}
      bind:value={practice}
      testid="practice"
    />
    <p class="muted">{words.untimed}</p>
  {/if}
  <label class="eyebrow" for={id}>{words.code}</label>
  <input
    {id}
    class="field"
    bind:value={code}
    placeholder={words.newManual}
    maxlength="20"
    autocomplete="off"
    autocapitalize="characters"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    data-testid="manual-code"
  />
</form>

{#snippet footer()}
  <Button
    type="submit"
    form="{id}-form"
    variant="primary"
    wide
    data-testid="start-setup"
    disabled={mode === "custom" && custom.modules.length === 0}
  >
    {words.start}
  </Button>
{/snippet}

<style>
  form {
    --gap: var(--space-4);
  }
  p,
  input {
    margin-top: calc(-1 * var(--space-2));
  }
  input {
    font-size: 1rem;
  }
</style>
