<!-- @component One scrolling pane of the desk. Closed, it is only hidden, so that it keeps its place. -->
<script lang="ts">
  import { untrack, type Snippet } from "svelte";
  import { focusField } from "../../kit/focus";
  import { keptScroll } from "../../kit/scrolls";
  import { getDesk, type PaneId } from "./desk.svelte";

  interface Props {
    id: PaneId;
    label: string;
    shows: boolean;
    children: Snippet;
  }

  let { id, label, shows, children }: Props = $props();

  const desk = getDesk();
  const scroll = keptScroll(untrack(() => id));
  let wasChosen = untrack(() => desk.pane === id);

  /** The keyboard follows the player into a pane that they open. */
  function followChoice(pane: HTMLElement) {
    const isChosen = desk.pane === id;
    if (isChosen && !wasChosen) {
      pane.focus({ preventScroll: true });
      const field = pane.querySelector<HTMLElement>("input[type=text]");
      if (field && pane.scrollTop === 0) focusField(field);
    }
    wasChosen = isChosen;
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class={["pane", id, { shows }]}
  aria-label={label}
  tabindex="0"
  data-testid="pane-{id}"
  {@attach scroll}
  {@attach followChoice}
>
  {@render children()}
</section>

<style>
  .pane {
    position: relative;
    display: grid;
    grid-area: 1 / 1;
    grid-template-columns: minmax(0, 34rem);
    align-content: start;
    justify-content: center;
    gap: var(--space-5);
    padding: var(--space-4) var(--space-3) var(--space-6);
    overflow: hidden auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .pane:not(.shows) {
    visibility: hidden;
  }
</style>
