<!-- @component The ways to the keyring and to settings, as words or as bare icons. -->
<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Settings from "@lucide/svelte/icons/settings";
  import Button from "../components/Button.svelte";
  import { t } from "../words";
  import { place } from "./place.svelte";

  let { worded = false }: { worded?: boolean } = $props();

  const shortcuts = [
    {
      id: "keyring",
      name: "ui-common-keyring",
      icon: KeyRound,
      onclick: () => (place.page = "keyring"),
    },
    {
      id: "settings",
      name: "ui-common-settings",
      icon: Settings,
      onclick: () => (place.sheet = "settings"),
    },
  ] as const;
</script>

{#each shortcuts as { id, name, ...button } (id)}
  {#snippet words()}{t(name)}{/snippet}
  <Button
    {...button}
    {...worded ? { children: words } : { label: t(name) }}
    variant="quiet"
    data-testid="open-{id}"
  />
{/each}
