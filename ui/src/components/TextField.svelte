<!-- @component A labelled one-line field without autocorrect, and what is wrong with its value. -->
<script lang="ts">
  import type { HTMLInputAttributes } from "svelte/elements";

  interface Props extends HTMLInputAttributes {
    label: string;
    value: string;
    problem?: string | null;
  }

  let { label, value = $bindable(), problem, ...rest }: Props = $props();
  const id = $props.id();
</script>

<div class="stack">
  <label class="eyebrow" for={id}>{label}</label>
  <input
    {id}
    class="field"
    autocomplete="off"
    autocorrect="off"
    spellcheck="false"
    enterkeyhint="go"
    aria-invalid={!!problem}
    aria-describedby={problem ? `${id}-problem` : undefined}
    bind:value
    {...rest}
  />
  {#if problem}<p id="{id}-problem" role="alert" data-testid="problem">{problem}</p>{/if}
</div>

<style>
  div {
    gap: var(--space-2);
  }
  input {
    text-align: inherit;
  }
  [aria-invalid="true"] {
    border-color: var(--bad);
  }
  p {
    color: var(--bad);
    animation: shake 300ms;
  }
</style>
