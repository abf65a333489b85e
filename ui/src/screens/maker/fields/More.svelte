<!-- @component Fields that most makers can pass by. It opens by itself if one of them has a problem. -->
<script lang="ts">
  import ChevronDown from "@lucide/svelte/icons/chevron-down";
  import type { Snippet } from "svelte";
  import { feedback } from "../../../kit/feedback";
  import { getDraft } from "../draft.svelte";
  import type { Path } from "../gameText";

  type Props = { title: string; paths: readonly Path[]; testid?: string; children: Snippet };
  let { title, paths, testid = "more", children }: Props = $props();

  const draft = getDraft();
  let open = $state(false);
  const hasProblems = $derived(paths.some((path) => draft.problemsIn(path).length > 0));

  $effect(() => {
    if (hasProblems) open = true;
  });
</script>

<details class="panel" bind:open>
  <summary data-testid={testid} onclick={() => feedback("tap")}>
    {title}<ChevronDown aria-hidden="true" />
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    padding: 0;
  }
  details + :global(details) {
    margin-top: calc(-1 * var(--space-4));
  }
  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    min-height: 52px;
    padding: var(--space-2) var(--space-4);
    font-weight: 700;
    list-style: none;
    cursor: pointer;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] summary > :global(svg) {
    rotate: 180deg;
  }
  div {
    gap: 20px;
    padding: var(--space-2) var(--space-4) var(--space-4);
  }
</style>
