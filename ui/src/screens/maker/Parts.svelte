<!-- @component A draft's chapters, rounds or mazes, in order, and the way to add another. -->
<script lang="ts">
  import Plus from "@lucide/svelte/icons/plus";
  import Option from "../../components/Option.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import { getDraft } from "./draft.svelte";
  import Problems from "./fields/Problems.svelte";
  import { ICONS } from "./icons";
  import PartRow from "./PartRow.svelte";
  import {
    type Engine,
    type Fields,
    MADE,
    newChapter,
    newMaze,
    newRound,
    PARTS,
    RECIPES,
    ROUND_TYPES,
  } from "./starters";

  let { engine, onopen }: { engine: Engine; onopen: (part: string) => void } = $props();

  const MINUTES_A_PART = 5;
  const draft = getDraft();
  let choosing = $state(false);
  const list = $derived(PARTS[engine]);
  const count = $derived(draft.count([list]));

  function add(part: Fields) {
    const at = count;
    draft.edit((yaml) => {
      yaml.set([list, at], part);
      if (draft.id.startsWith(MADE))
        yaml.set(["estimatedMinutes"], String(MINUTES_A_PART * (at + 1)));
    });
    onopen(String(at));
  }

  function choose() {
    feedback("tap");
    if (engine === "labyrinth") add(newMaze(count + 1));
    else choosing = true;
  }
</script>

<section class="stack">
  <h2 class="eyebrow">{t("ui-maker-parts", { engine })}</h2>
  {#if count === 0}<p class="muted">{t("ui-maker-no-parts", { engine })}</p>{/if}
  {#each { length: count }, at (at)}
    <PartRow path={[list, at]} number={at + 1} onopen={() => onopen(String(at))} />
  {/each}
  <button type="button" class="pressable" data-testid="add-part" onclick={choose}>
    <Plus size={22} aria-hidden="true" />{t("ui-maker-add-part", { engine })}
  </button>
  <Problems path={[list]} />
  {#if engine === "story" && !draft.is(["finale", "type"], "none")}
    <PartRow path={["finale"]} number={count + 1} onopen={() => onopen("finale")} />
  {/if}
</section>

{#if choosing}
  <Sheet
    title={t("ui-maker-add-part", { engine })}
    onclose={() => (choosing = false)}
    testid="part-kinds"
  >
    <p class="muted">
      {t("ui-maker-choose-part", { engine: engine === "sync" ? engine : "story" })}
    </p>
    <div class="stack kinds">
      {#if engine === "story"}
        {#each [...RECIPES, "own"] as const as kind (kind)}
          <Option
            icon={ICONS[kind]}
            title={t("ui-maker-recipe", { kind })}
            detail={t("ui-maker-recipe-takes", { kind })}
            testid="kind-{kind}"
            onclick={() => add(newChapter(kind))}
          />
        {/each}
      {:else}
        {#each ROUND_TYPES as kind (kind)}
          <Option
            icon={ICONS[kind]}
            title={t("ui-maker-round", { kind })}
            detail={t("ui-maker-round-how", { kind })}
            testid="kind-{kind}"
            onclick={() => add(newRound(kind))}
          />
        {/each}
      {/if}
    </div>
  </Sheet>
{/if}

<style>
  section,
  .kinds {
    gap: var(--space-2);
  }
  button {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: var(--space-2);
    min-height: 58px;
    border: 2px dashed var(--accent-text);
    border-radius: var(--radius);
    color: var(--accent-text);
    font-size: 1.0625rem;
    font-weight: 700;
  }
</style>
