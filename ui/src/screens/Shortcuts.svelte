<!-- @component The ways to the keyring and to settings, as words or as bare icons. -->
<script lang="ts">
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Settings from "@lucide/svelte/icons/settings";
  import Button from "../components/Button.svelte";
  import { common } from "../strings/common";
  import { place } from "./place.svelte";

  let { worded = false }: { worded?: boolean } = $props();

  const shortcuts = [
    { id: "keyring", icon: KeyRound, onclick: () => (place.page = "keyring") },
    { id: "settings", icon: Settings, onclick: () => (place.sheet = "settings") },
  ] as const;
</script>

{#each shortcuts as { id, ...button } (id)}
  {#snippet words()}{common[id]}{/snippet}
  <Button
    {...button}
    {...worded ? { children: words } : { label: common[id] }}
    variant="quiet"
    data-testid="open-{id}"
  />
{/each}
