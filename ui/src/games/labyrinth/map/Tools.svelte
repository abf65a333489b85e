<!-- @component The Navigator's marker, pencil and rubber, in thumb reach. -->
<script lang="ts">
  import Eraser from "@lucide/svelte/icons/eraser";
  import MapPin from "@lucide/svelte/icons/map-pin";
  import Pencil from "@lucide/svelte/icons/pencil";
  import Undo from "@lucide/svelte/icons/undo-2";
  import Button from "../../../components/Button.svelte";
  import { t } from "../../../words";
  import type { NotesEditor } from "./editor.svelte";

  let { editor, tool = $bindable() }: { editor: NotesEditor; tool: "marker" | "pencil" } = $props();
  const TOOLS = [
    ["marker", MapPin],
    ["pencil", Pencil],
  ] as const;
</script>

<div class="tools" role="group" aria-label={t("ui-labyrinth-tools")}>
  {#each TOOLS as [name, icon] (name)}
    <Button
      {icon}
      aria-pressed={tool === name}
      data-testid="tool-{name}"
      onclick={() => (tool = name)}
    >
      {t("ui-labyrinth-tool", { tool: name })}
    </Button>
  {/each}
  <Button
    icon={Undo}
    label={t("ui-labyrinth-undo")}
    data-repeats
    cue={null}
    disabled={!editor.canUndo}
    onclick={() => editor.undo()}
  />
  <Button
    icon={Eraser}
    label={t("ui-labyrinth-erase")}
    cue={null}
    disabled={!editor.notes.ink.length}
    onclick={() => editor.erase()}
  />
</div>

<style>
  .tools {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 6px;
    padding-block: var(--space-2);
  }
  .tools :global(button[aria-pressed]) {
    flex: 1 1 auto;
    gap: var(--space-1);
    max-width: 12rem;
    padding-inline: var(--space-2);
    font-size: min(1rem, 5.4cqw);
  }
  .tools :global(button[aria-pressed="true"]) {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
