<!-- @component The row of buttons under the thumb: one for each pane, and one for the notepad. -->
<script lang="ts">
  import type { LucideIcon } from "@lucide/svelte";
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Files from "@lucide/svelte/icons/files";
  import Gavel from "@lucide/svelte/icons/gavel";
  import Lightbulb from "@lucide/svelte/icons/lightbulb";
  import LockKeyhole from "@lucide/svelte/icons/lock-keyhole";
  import NotebookPen from "@lucide/svelte/icons/notebook-pen";
  import Users from "@lucide/svelte/icons/users";
  import type { View } from "../../backend/generated/story";
  import { feedback } from "../../kit/feedback";
  import { t, wordMessage } from "../../words";
  import { getDesk, type PaneId } from "./desk.svelte";

  let { view, pane, withLock }: { view: View; pane: PaneId; withLock: boolean } = $props();

  const desk = getDesk();
  const suspectsTitle = $derived(wordMessage(view.suspectsTitleText, view.suspectsTitle));
  const kind = $derived(view.lock.input.type);

  function press(id: PaneId | "notes") {
    feedback("tap");
    if (id === "notes") desk.notepadOpen = !desk.notepadOpen;
    else desk.pane = id;
  }
</script>

{#snippet button(id: PaneId | "notes", label: string, Icon: LucideIcon)}
  <button
    type="button"
    class={[
      "pressable",
      {
        main: id === "lock" && kind !== "state",
        on: id === "notes" ? desk.notepadOpen : id === pane,
      },
    ]}
    aria-current={id === pane ? "page" : undefined}
    aria-expanded={id === "notes" ? desk.notepadOpen : undefined}
    data-testid="open-{id}"
    onclick={() => press(id)}
  >
    <Icon size={22} aria-hidden="true" />
    <span>{label}</span>
  </button>
{/snippet}

<nav aria-label={t("ui-story-desk-label")}>
  {@render button("clues", t("ui-story-desk-clues"), Files)}
  {#if view.earlier.length}{@render button("earlier", t("ui-story-desk-earlier"), BookOpen)}{/if}
  {#if view.suspects.length}{@render button("people", suspectsTitle, Users)}{/if}
  {@render button("notes", t("ui-story-desk-notes"), NotebookPen)}
  {#if withLock}
    {#if kind === "accusation"}
      {@render button("lock", t("ui-story-desk-accuse"), Gavel)}
    {:else if kind === "state"}
      {@render button("lock", t("ui-story-desk-hints"), Lightbulb)}
    {:else}
      {@render button("lock", t("ui-story-desk-lock"), LockKeyhole)}
    {/if}
  {/if}
</nav>

<style>
  nav {
    display: flex;
    justify-content: center;
    gap: 2px;
    padding: 6px;
    border-top: 1px solid var(--line);
    background: var(--surface);
  }
  button {
    display: grid;
    flex: 1 1 auto;
    grid-template-columns: minmax(0, 1fr);
    place-items: center;
    gap: 1px;
    min-width: 52px;
    max-width: 140px;
    padding: 6px 2px 4px;
    border-radius: 12px;
    color: var(--muted);
    font-size: min(0.8125rem, 15px);
    font-weight: 700;
    outline-offset: -2px;
  }
  span {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .on {
    background: var(--raised);
    color: var(--text);
    box-shadow: inset 0 -2px 0 var(--accent-text);
  }
  .main {
    color: var(--accent-text);
    box-shadow: inset 0 0 0 1.5px currentColor;
  }
  .main.on {
    background: var(--accent);
    color: var(--on-accent);
    box-shadow: none;
  }
</style>
