<!-- @component What to do with a finished game: give it, send it, change it or delete it. -->
<script lang="ts">
  import Gift from "@lucide/svelte/icons/gift";
  import PencilLine from "@lucide/svelte/icons/pencil-line";
  import Send from "@lucide/svelte/icons/send";
  import { find, run } from "../../backend/app.svelte";
  import type { Made, State } from "../../backend/generated/protocol";
  import { isUnlinked } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { fromBase64 } from "../../kit/files";
  import { toast, toastRefusal } from "../../kit/messages.svelte";
  import { saveFile } from "../../kit/sharing";
  import { t } from "../../words";
  import { Parcel } from "../gifts";
  import { closeOverlays, place } from "../place.svelte";
  import { isEngine } from "./starters";

  let { app, made, onchange }: { app: State; made: Made; onchange: () => void } = $props();

  let removing = $state(false);
  let isSent = $state(false);
  let bundle = $state.raw<File>();
  const { game, givenTo, isDraft, hasSource } = $derived(made);
  const partner = $derived(app.link.partner);
  const canGive = $derived(
    !isUnlinked(app.link) && givenTo?.every(({ id }) => id !== app.link.partnerId),
  );

  // Made beforehand, since a phone opens its share sheet only straight after a tap.
  $effect(() => {
    if (!hasSource) return;
    void find({ type: "export-game", game }, "bundle").then(({ found, refusal }) => {
      if (found)
        bundle = new File([fromBase64(found.base64, "")], found.name, {
          type: "application/octet-stream",
        });
      else toastRefusal(refusal);
    });
  });

  async function give(name: string) {
    if (!(await run({ type: "give-gift", game }))) return;
    closeOverlays();
    if (app.link.seating === "guest") place.offered = { game, to: name };
  }

  function send() {
    if (bundle)
      saveFile(bundle).then(
        () => (isSent = true),
        () => toast(t("ui-maker-not-sent")),
      );
  }

  async function remove() {
    const id = game;
    if (await run({ type: "remove-game", game: id })) await run({ type: "remove-draft", game: id });
    if (place.offered.game === id) place.offered = { game: "", to: "" };
    place.made = "";
    onchange();
  }
</script>

<Sheet title={made.title} onclose={() => (place.made = "")} testid="made-sheet">
  {#if givenTo}<Parcel />{/if}
  <p class="about">
    {#if givenTo?.length === 0}
      <b>{t("ui-maker-wrapped")}</b>
      {partner ? t("ui-maker-wrapped-here", { name: partner }) : t("ui-maker-wrapped-later")}
    {:else}
      {givenTo ? t("ui-maker-given") : t("ui-maker-in-the-library")}
    {/if}
  </p>
  {#if isDraft}<p class="about muted">{t("ui-maker-has-changes")}</p>{/if}
  {#if !hasSource}<p class="about muted">{t("ui-maker-no-source")}</p>{/if}
  {#snippet footer()}
    {#if canGive && partner}
      <Button variant="primary" icon={Gift} data-testid="give" onclick={() => give(partner)}>
        {t("ui-maker-give", { name: partner })}
      </Button>
    {:else}
      <Button variant="primary" data-testid="maker-done" onclick={closeOverlays}>
        {t("ui-maker-done")}
      </Button>
    {/if}
    {#if hasSource}
      <Button icon={Send} disabled={!bundle} data-testid="send-file" onclick={send}>
        {t("ui-maker-send")}
      </Button>
      {#if isSent}<p class="about muted" role="status">{t("ui-maker-sent")}</p>{/if}
    {/if}
    <div class="more">
      {#if hasSource}
        <Button
          variant="quiet"
          icon={PencilLine}
          data-testid="edit"
          onclick={() => Object.assign(place, { draft: game, made: "", part: "" })}
        >
          {isEngine(made.engine) ? t("ui-maker-edit") : t("ui-maker-edit-box")}
        </Button>
      {/if}
      <Button variant="quiet" data-testid="delete" onclick={() => (removing = true)}>
        {t("ui-maker-delete")}
      </Button>
    </div>
  {/snippet}
</Sheet>

{#if removing}
  <Confirm
    question={t("ui-maker-delete-question", { title: made.title })}
    consequence={t("ui-maker-delete-consequence")}
    action={t("ui-maker-delete")}
    onconfirm={remove}
    onclose={() => (removing = false)}
  />
{/if}

<style>
  .about {
    text-align: center;
    text-wrap: balance;
  }
  b {
    display: block;
    font: 700 var(--text-large) / 1.6 var(--font-heading);
  }
  .more {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
