<!-- @component Makes a clue glow when it changes, and leads to it if it is out of sight. -->
<script lang="ts">
  import Sparkles from "@lucide/svelte/icons/sparkles";
  import { tick, untrack } from "svelte";
  import { prefersReducedMotion } from "svelte/motion";
  import type { ClueView } from "../../../backend/generated/story";
  import { feedback } from "../../../kit/feedback";
  import { announce } from "../../../kit/messages.svelte";
  import { t } from "../../../words";
  import { getDesk } from "../desk.svelte";
  import { changesBetween, type Change } from "./changes";

  let { clues, board }: { clues: ClueView[]; board: HTMLElement | undefined } = $props();

  const desk = getDesk();
  let before = untrack(() => clues);
  let unseen = $state<Change[]>([]);
  const next = $derived(unseen.find(({ id }) => clues.some((clue) => clue.id === id)));
  const elementOf = ({ id }: Change) =>
    board?.querySelector<HTMLElement>(`.pane.clues [data-clue="${CSS.escape(id)}"]`);

  $effect(() => {
    const changes = changesBetween(before, clues);
    before = clues;
    if (changes.length > 0) void tick().then(() => show(changes));
  });

  function show(changes: Change[]) {
    announce(
      changes
        .map(({ title, words }) => `${t("ui-story-props-changed", { title })} ${words}`)
        .join(" "),
    );
    changes.forEach(glow);
    const others = unseen.filter(({ id }) => changes.every((change) => change.id !== id));
    unseen = [...others, ...changes.filter((change) => !isInSight(change))];
  }

  function glow(change: Change) {
    const outline = (colour: string) => ({ outline: `3px solid ${colour}`, outlineOffset: "3px" });
    elementOf(change)?.lastElementChild?.animate(
      [outline("var(--accent-text)"), outline("#0000")],
      1200,
    );
  }

  function isInSight(change: Change): boolean {
    const element = elementOf(change);
    const [own, pane] = [element, element?.closest(".shows")].map((it) =>
      it?.getBoundingClientRect(),
    );
    if (!own || !pane) return false;
    return (
      Math.min(own.bottom, pane.bottom) - Math.max(own.top, pane.top) >
      Math.min(160, own.height * 0.6)
    );
  }

  async function goTo(change: Change) {
    feedback("tap");
    unseen = unseen.filter(({ id }) => id !== change.id);
    desk.pane = "clues";
    await tick();
    elementOf(change)?.focus({ preventScroll: true });
    elementOf(change)?.scrollIntoView({
      behavior: prefersReducedMotion.current ? "instant" : "smooth",
    });
    glow(change);
  }
</script>

<svelte:window onscrollcapture={() => next && (unseen = unseen.filter((it) => !isInSight(it)))} />

{#if next}
  <button type="button" class="pressable" data-testid="changed" onclick={() => goTo(next)}>
    <Sparkles size={18} aria-hidden="true" />
    <span>{t("ui-story-props-changed", { title: next.title })}</span>
  </button>
{/if}

<style>
  button {
    position: absolute;
    inset: auto 0 calc(100% + var(--space-2));
    z-index: 3;
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: fit-content;
    max-width: calc(100% - 2 * var(--space-4));
    min-height: 44px;
    margin-inline: auto;
    padding-inline: var(--space-4);
    border-radius: 22px;
    background: var(--accent);
    color: var(--on-accent);
    font-size: var(--text-small);
    font-weight: 700;
    box-shadow: 0 4px 14px #000a;
    animation: rise var(--slow) var(--ease);
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
