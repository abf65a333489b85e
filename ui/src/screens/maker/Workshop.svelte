<!-- @component What can be made, and what has been. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import Gift from "@lucide/svelte/icons/gift";
  import Map from "@lucide/svelte/icons/map";
  import MessagesSquare from "@lucide/svelte/icons/messages-square";
  import PencilLine from "@lucide/svelte/icons/pencil-line";
  import { find } from "../../backend/app.svelte";
  import type { Made, State } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Option from "../../components/Option.svelte";
  import Page from "../../components/Page.svelte";
  import { list, t, wordMessage } from "../../words";
  import { place } from "../place.svelte";
  import MadeSheet from "./MadeSheet.svelte";
  import type { Engine } from "./starters";

  let { app, onbegin }: { app: State; onbegin: (engine: Engine, isGift: boolean) => void } =
    $props();

  const KINDS = [
    { kind: "gift", engine: "story", icon: Gift },
    { kind: "story", engine: "story", icon: BookOpen },
    { kind: "sync", engine: "sync", icon: MessagesSquare },
    { kind: "labyrinth", engine: "labyrinth", icon: Map },
  ] as const;

  let made = $state.raw<Made[]>();
  const chosen = $derived(made?.find(({ game }) => game === place.made));

  async function refresh() {
    made = (await find({ type: "list-made" }, "made")).found ?? [];
  }
  void refresh();

  function standing({ isDraft, isAdded, givenTo }: Made): string {
    if (isDraft) return t("ui-maker-standing-draft", { isAdded });
    if (!givenTo) return t("ui-maker-standing-added");
    if (givenTo.length === 0) return t("ui-maker-standing-hidden");
    return wordMessage({
      id: "ui-maker-standing-given",
      args: {
        names: list(
          givenTo.map(({ name }) => name),
          "and",
        ),
      },
    });
  }
</script>

<Page testid="workshop" title={t("ui-common-make")} onback={() => (place.page = "")}>
  {#if made?.length}
    <div class="stack list">
      <h2 class="eyebrow">{t("ui-maker-yours")}</h2>
      {#each made as one (one.game)}
        <Option
          icon={one.isDraft
            ? PencilLine
            : one.givenTo
              ? Gift
              : (KINDS.find(({ kind }) => kind === one.engine)?.icon ?? BookOpen)}
          title={one.title || t("ui-maker-untitled")}
          detail={standing(one)}
          testid="made"
          onclick={() => (one.isAdded ? (place.made = one.game) : (place.draft = one.game))}
        />
      {/each}
    </div>
  {:else if made}
    <Headline title={t("ui-maker-lead")} detail={t("ui-maker-lead-detail")} />
  {/if}
  {#if made}
    <div class="stack list">
      {#if made.length}<h2 class="eyebrow">{t("ui-maker-new")}</h2>{/if}
      {#each KINDS as { kind, engine, icon } (kind)}
        <Option
          primary={kind === "gift" && made.length === 0}
          {icon}
          title={t("ui-maker-kind", { kind })}
          detail={t("ui-maker-kind-detail", { kind })}
          testid="make-{kind}"
          onclick={() => onbegin(engine, kind === "gift")}
        />
      {/each}
    </div>
    <Button
      variant="quiet"
      icon={FilePlus}
      data-testid="maker-add-game"
      onclick={() => (place.page = "add-game")}
    >
      {t("ui-maker-from-a-file")}
    </Button>
  {/if}
</Page>

{#if chosen}<MadeSheet {app} made={chosen} onchange={refresh} />{/if}

<style>
  .list {
    gap: var(--space-2);
  }
</style>
