<!-- @component Picks the player's role. The partner takes the other. -->
<script lang="ts">
  import CircleIcon from "@lucide/svelte/icons/circle";
  import CircleCheck from "@lucide/svelte/icons/circle-check";
  import type { ByRole, Role, RoleInfo } from "../../backend/generated/protocol";
  import { feedback } from "../../kit/feedback";
  import { library } from "../../strings/library";

  let { roles, role = $bindable() }: { roles: ByRole<RoleInfo>; role: Role } = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="eyebrow">{library.chooseRole}</legend>
  {#each ["A", "B"] as const as value (value)}
    <label class={{ chosen: role === value }}>
      <input
        class="covering"
        type="radio"
        {name}
        {value}
        bind:group={role}
        data-testid="role-{value}"
        onchange={() => feedback("tap")}
      />
      {#if role === value}<CircleCheck aria-hidden="true" />{:else}<CircleIcon
          aria-hidden="true"
        />{/if}
      <span><strong>{roles[value].name}</strong> {roles[value].blurb}</span>
    </label>
  {/each}
</fieldset>

<style>
  legend {
    padding: 0;
  }
  label {
    position: relative;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
    margin-top: var(--space-2);
    padding: var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    color: var(--muted);
    line-height: 1.3;
  }
  .chosen {
    border-color: var(--accent-text);
    background: var(--raised);
    color: var(--accent-text);
  }
  span {
    color: var(--muted);
  }
  strong {
    display: block;
    color: var(--text);
    font: 700 1.125rem/1.25 var(--font-heading);
  }
</style>
