<!-- @component Options to pick one of, with a tag on the one that the partner has put forward. -->
<script lang="ts">
  import type { Choice } from "../../../backend/generated/story";
  import { feedback } from "../../../kit/feedback";

  interface Props {
    label: string;
    options: Choice[];
    partner: string;
    chosen: string | undefined;
    theirs: string | undefined;
    onchoose: (id: string) => void;
  }

  let { label, options, partner, chosen, theirs, onchoose }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  {#each options as option (option.id)}
    <label class={{ chosen: option.id === chosen }}>
      <input
        class="covering"
        type="radio"
        {name}
        checked={option.id === chosen}
        data-testid="option-{option.id}"
        onchange={() => {
          feedback("tap");
          onchoose(option.id);
        }}
      />
      <span class="words">{option.label}</span>
      {#if option.id === theirs}<span class="tag" data-testid="their-pick">{partner}</span>{/if}
    </label>
  {/each}
</fieldset>

<style>
  legend {
    padding: 0;
  }
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 48px;
    margin-top: var(--space-2);
    padding: var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    line-height: 1.3;
  }
  label::before {
    content: "";
    flex: none;
    width: 20px;
    height: 20px;
    border: 2px solid var(--outline);
    border-radius: 50%;
  }
  .chosen {
    border-color: var(--accent-text);
    background: var(--raised);
  }
  .chosen::before {
    border: 6px solid var(--accent-text);
  }
  .words {
    flex: 1;
    min-width: 0;
  }
  .tag {
    max-width: 30%;
    padding: 2px 10px;
    overflow: hidden;
    border-radius: 12px;
    background: var(--primary);
    color: var(--on-primary);
    font-size: var(--text-small);
    font-weight: 700;
    text-overflow: ellipsis;
    white-space: nowrap;
    animation: rise var(--slow) var(--spring);
  }
</style>
