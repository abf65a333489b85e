<!-- @component Picks one of a few options, shown as a column of cards. They are radio buttons underneath. -->
<script lang="ts" generics="Option extends { id: string }">
  import type { Snippet } from "svelte";
  import { feedback } from "../kit/feedback";

  interface Props {
    label: string;
    options: Option[];
    chosen: Option["id"] | undefined;
    onchoose: (id: Option["id"]) => void;
    /** Each card's test id is `<testid>-<id>`. */
    testid: string;
    /** A card's words. Its elements stand in a row after the radio mark. */
    children: Snippet<[Option]>;
  }

  let { label, options, chosen, onchoose, testid, children }: Props = $props();
  const name = $props.id();

  function choose(id: Option["id"]) {
    feedback("tap");
    onchoose(id);
  }
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  {#each options as option (option.id)}
    <label class={["pressable", { chosen: option.id === chosen }]}>
      <input
        type="radio"
        {name}
        checked={option.id === chosen}
        class="covering"
        data-testid="{testid}-{option.id}"
        onchange={() => choose(option.id)}
      />
      {@render children(option)}
    </label>
  {/each}
</fieldset>

<style>
  label {
    position: relative;
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: 48px;
    margin-top: var(--space-2);
    padding: 10px var(--space-3);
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
</style>
