<!-- @component What is wrong at a path, in a maker's words. An empty field waits until they try to go on. -->
<script lang="ts">
  import type { Problem } from "../../../backend/generated/protocol";
  import { t, wordMessage } from "../../../words";
  import { getDraft, pathOf } from "../draft.svelte";
  import type { Path } from "../gameText";
  import { claim } from "./claim.svelte";

  let { path, id, most }: { path: Path; id?: string; most?: number } = $props();

  const draft = getDraft();
  claim(draft, () => path);

  function word(problem: Problem): string {
    const value = draft.value(pathOf(problem));
    const isEmpty = !value || (Array.isArray(value) ? value.length === 0 : !String(value).trim());
    if (isEmpty && !draft.isInsisting) return "";
    if (problem.text) return wordMessage(problem.text, problem.message);
    if (isEmpty) return Array.isArray(value) ? t("ui-maker-add-one") : t("ui-maker-fill-in");
    return `${problem.message} ${problem.fix}`.replace(/`([^`]*)`/g, "“$1”");
  }

  const shown = $derived.by(() => {
    const all = draft.problemsAt(path).map((it) => [word(it), it.severity === "error"] as const);
    return Object.entries(Object.fromEntries(all))
      .filter(([words]) => words)
      .slice(0, most);
  });
</script>

<div {id} role="status">
  {#each shown as [words, blocks] (words)}
    <p
      class={{ urgent: blocks && draft.isInsisting }}
      data-blocks={blocks || undefined}
      data-testid="problem"
    >
      {words}
    </p>
  {/each}
</div>

<style>
  div {
    display: grid;
    gap: var(--space-1);
  }
  /* Out of the flow, but still there for a screen reader to hear from. */
  div:not(:has(p)) {
    position: absolute;
  }
  p {
    padding-inline-start: var(--space-3);
    border-inline-start: 3px solid;
    color: var(--accent-text);
    line-height: 1.3;
  }
  .urgent {
    color: var(--bad);
    font-weight: 700;
  }
</style>
