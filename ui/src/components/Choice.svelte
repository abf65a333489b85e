<!-- @component Picks one of a few options, shown as chips. They are radio buttons underneath. -->
<script lang="ts" generics="Value">
  import { feedback } from "../kit/feedback";

  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    value: Value;
    onchange?: (value: Value) => void;
    /** Each chip's test id is `<testid>-<value>`. */
    testid?: string;
  }

  let { label, options, value = $bindable(), onchange, testid = "choice" }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value) {
    value = chosen;
    onchange?.(chosen);
    feedback("tap");
  }
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div class="chips">
    {#each options as option (option.value)}
      <label class={["pressable", { chosen: option.value === value }]}>
        <input
          class="covering"
          type="radio"
          {name}
          checked={option.value === value}
          data-testid="{testid}-{option.value}"
          onchange={() => choose(option.value)}
        />
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    margin-bottom: var(--space-2);
  }
  .chips {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
  }
  label {
    position: relative;
    display: grid;
    place-items: center;
    min-width: 48px;
    min-height: 46px;
    padding: 0 min(14px, 3vw);
    border: 1px solid var(--line);
    border-radius: 23px;
    background: var(--raised);
    font-weight: 700;
  }
  .chosen {
    border-color: var(--accent-text);
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
