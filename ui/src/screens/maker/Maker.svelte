<!-- @component The maker: the list of what has been made, or the draft that is open. -->
<script lang="ts">
  import { find, run } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import { toast, toastRefusal } from "../../kit/messages.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import { Draft } from "./draft.svelte";
  import Editor from "./Editor.svelte";
  import { GameText } from "./gameText";
  import { type Engine, MADE, newGame, newGift, newId } from "./starters";
  import { mediaHasArrived } from "./media";
  import Workshop from "./Workshop.svelte";

  let { app }: { app: State } = $props();

  let draft = $state.raw<Draft>();

  // A preview has ended.
  $effect(() => {
    if (!place.previewing || app.play) return;
    place.previewing = false;
    void run({ type: "close-table" });
  });

  $effect(() => {
    if (place.draft && place.draft !== draft?.id) void open(place.draft);
  });

  async function open(game: string) {
    await mediaHasArrived();
    const [{ found, refusal }, made] = await Promise.all([
      find({ type: "open-draft", game }, "source"),
      find({ type: "list-made" }, "made"),
    ]);
    try {
      if (found) {
        const opened = new Draft(game, found);
        // Saving finds its problems. A finished game has none, and is no draft until it is changed.
        if (made.found?.some((one) => one.game === game && one.isDraft)) await opened.save();
        return void (draft = opened);
      }
      toastRefusal(refusal);
    } catch {
      toast(t("ui-maker-cannot-open"));
    }
    place.draft = "";
  }

  // It is saved at its first change, so a look round leaves nothing behind.
  function begin(engine: Engine, isGift: boolean) {
    const id = newId(MADE);
    const game = { ...newGame(id, engine), ...(isGift && { gift: newGift(app.me.name) }) };
    draft = new Draft(id, { text: String(GameText.of(game)), files: {} });
    Object.assign(place, { draft: id, part: "" });
  }

  function close() {
    const closed = draft;
    closed?.flush();
    void mediaHasArrived().then(() => closed?.flush());
    Object.assign(place, { draft: "", part: "" });
    draft = undefined;
  }
</script>

{#if !place.draft}
  <Workshop {app} onbegin={begin} />
{:else if draft?.id === place.draft}
  {#key draft}<Editor {app} {draft} onclose={close} />{/key}
{/if}
