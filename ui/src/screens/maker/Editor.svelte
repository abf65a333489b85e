<!-- @component A draft: its front page or one of its parts, with Undo above and the way on below. -->
<script lang="ts">
  import Eye from "@lucide/svelte/icons/eye";
  import Undo2 from "@lucide/svelte/icons/undo-2";
  import { tick, untrack } from "svelte";
  import { run } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Page from "../../components/Page.svelte";
  import { feedback } from "../../kit/feedback";
  import { dropToast, toast } from "../../kit/messages.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import { isWideWindow } from "../play/wideWindow";
  import { type Draft, setDraft } from "./draft.svelte";
  import FrontPage from "./FrontPage.svelte";
  import { mediaHasArrived } from "./media";
  import Part from "./Part.svelte";
  import { isEngine, PARTS } from "./starters";

  let { app, draft, onclose }: { app: State; draft: Draft; onclose: () => void } = $props();

  setDraft(untrack(() => draft));

  const engine = $derived(draft.text(["engine"]).trim().toLowerCase());
  const list = $derived(isEngine(engine) ? PARTS[engine] : "");
  const count = $derived(draft.count([list]));
  /** Undo can take away the part that is open. */
  const index = $derived(
    place.part === "" ? -1 : place.part === "finale" ? count : Number(place.part),
  );
  const path = $derived(
    place.part === "finale" ? ["finale"] : index >= 0 && index < count ? [list, index] : null,
  );
  const isGift = $derived(draft.has(["gift"]));

  $effect(() => () => draft.flush());

  function turnTo(part: string) {
    draft.flush();
    if (draft.isInsisting) dropToast();
    draft.isInsisting = false;
    place.part = part;
  }

  /** Otherwise it leads the maker to the first thing that is wrong. */
  async function isSound(): Promise<boolean> {
    await mediaHasArrived();
    if (!(await draft.save())) return false;
    if (!draft.hasErrors) return true;
    if (path && draft.problemsIn(path).every(({ severity }) => severity !== "error"))
      place.part = "";
    draft.isInsisting = true;
    feedback("bad");
    toast(t("ui-maker-not-yet"));
    await tick();
    document.querySelector("[data-blocks]")?.scrollIntoView({ block: "center" });
    return false;
  }

  async function preview() {
    const [stage, hadNoTable] = [path ? index + 1 : 1, app.link.seating === "none"];
    if (!(await isSound())) return;
    if (app.link.partner && !["pass-and-play", "side-by-side"].includes(app.link.seating))
      return toast(t("ui-add-game-preview-later"));
    const layout = isWideWindow.current ? "side-by-side" : "pass-and-play";
    if (await run({ type: "preview-draft", game: draft.id, stage, layout }))
      place.previewing = hadNoTable;
  }

  async function finish() {
    const game = draft.id;
    if (!(await isSound()) || !(await run({ type: "publish-draft", game }))) return;
    feedback("win");
    place.made = game;
    onclose();
  }
</script>

<svelte:window onpagehide={() => draft.flush()} />
<svelte:document onvisibilitychange={() => draft.flush()} />

{#key path?.join()}
  <Page
    testid={path ? "part-editor" : "editor"}
    title={!path
      ? t("ui-maker-kind", { kind: isGift ? "gift" : engine })
      : t("ui-maker-part", {
          engine: place.part === "finale" ? "finale" : engine,
          number: index + 1,
        })}
    onback={() => (path ? turnTo("") : onclose())}
  >
    {#snippet actions()}
      <Button
        variant="quiet"
        icon={Undo2}
        disabled={!draft.canUndo}
        data-testid="undo"
        data-repeats
        onclick={() => draft.undo()}
      >
        {t("ui-maker-undo")}
      </Button>
    {/snippet}
    {#if path && isEngine(engine)}
      <Part {engine} {path} onremove={() => turnTo("")} />
    {:else}
      <FrontPage {engine} me={app.me.name} onopen={(part) => (place.part = part)} {onclose} />
    {/if}
    {#snippet footer()}
      <div class="ways">
        <Button icon={Eye} data-testid="preview-draft" onclick={preview}>
          {t("ui-maker-preview")}
        </Button>
        {#if path}
          <Button variant="primary" data-testid="part-done" onclick={() => turnTo("")}>
            {t("ui-maker-done")}
          </Button>
        {:else}
          <Button variant="primary" data-testid="finish" onclick={finish}>
            {t("ui-maker-finish", { isGift })}
          </Button>
        {/if}
      </div>
    {/snippet}
  </Page>
{/key}

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .ways > :global(.primary) {
    flex: auto;
  }
</style>
