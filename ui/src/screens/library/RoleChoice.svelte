<!-- @component Picks the player's role. The partner takes the other. -->
<script lang="ts">
  import type { ByRole, Role, RoleInfo } from "../../backend/generated/protocol";
  import RadioCards from "../../components/RadioCards.svelte";
  import { t } from "../../words";

  let { roles, role = $bindable() }: { roles: ByRole<RoleInfo>; role: Role } = $props();
  const options = $derived((["A", "B"] as const).map((id) => ({ id, ...roles[id] })));
</script>

<RadioCards
  label={t("ui-library-choose-role")}
  {options}
  chosen={role}
  onchoose={(id) => (role = id)}
  testid="role"
>
  {#snippet children({ name, blurb })}
    <span class="muted"><strong>{name}</strong> {blurb}</span>
  {/snippet}
</RadioCards>

<style>
  span {
    min-width: 0;
  }
  strong {
    display: block;
    color: var(--text);
    font: 700 1.125rem/1.25 var(--font-heading);
  }
</style>
