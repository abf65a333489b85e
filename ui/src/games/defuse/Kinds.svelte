<!-- @component Picks any number of kinds of module. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import Plus from "@lucide/svelte/icons/plus";
  import type { Kind } from "../../backend/generated/defuse";
  import Button from "../../components/Button.svelte";
  import { KINDS } from "./modules";
  import { offerName } from "./offer";

  let {
    label,
    kinds,
    chosen = $bindable(),
  }: { label: string; kinds: Kind[]; chosen: Kind[] } = $props();

  function toggle(kind: Kind) {
    chosen = KINDS.filter((one) => chosen.includes(one) !== (one === kind));
  }
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  <div>
    {#each kinds as kind (kind)}
      <Button
        icon={chosen.includes(kind) ? Check : Plus}
        aria-pressed={chosen.includes(kind)}
        data-testid="kind-{kind}"
        onclick={() => toggle(kind)}
      >
        {offerName(kind)}
      </Button>
    {/each}
  </div>
</fieldset>

<style>
  legend {
    padding: 0 0 var(--space-2);
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(8.25rem, 1fr));
    gap: 6px;
  }
  div :global(button[aria-pressed]) {
    justify-content: start;
    padding-inline: var(--space-2);
  }
  div :global(button[aria-pressed="true"]) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
