<!-- @component Whether a game is a gift, and if so its letter and when it opens. -->
<script lang="ts">
  import { toast } from "../../kit/messages.svelte";
  import { t } from "../../words";
  import { getDraft } from "./draft.svelte";
  import Attachments from "./fields/Attachments.svelte";
  import Field from "./fields/Field.svelte";
  import More from "./fields/More.svelte";
  import Problems from "./fields/Problems.svelte";
  import Tick from "./fields/Tick.svelte";
  import type { Value } from "./gameText";
  import { newGift } from "./starters";

  let { engine, me }: { engine: string; me: string } = $props();

  const draft = getDraft();
  const isGift = $derived(draft.has(["gift"]));
  const terms = [
    ["gift", "from"],
    ["gift", "opensOn"],
    ["gift", "opensAtKeys"],
  ] as const;
  /** Ticking the box again brings the letter back. */
  let unwrapped: Value | undefined;

  function setIsGift(isOne: boolean) {
    if (isOne) return draft.set(["gift"], unwrapped ?? newGift(me));
    unwrapped = draft.value(["gift"]) as Value;
    if (draft.has(["gift", "letter"])) toast(t("ui-maker-letter-removed"));
    draft.edit((yaml) => (yaml.set(["gift"], undefined), yaml.set(["watcher"], undefined)));
  }
</script>

{#if isGift}
  <section class="stack">
    <Field
      path={["gift", "letter", "text"]}
      label={t("ui-maker-letter")}
      note={t("ui-maker-letter-note")}
      placeholder={t("ui-maker-letter-example")}
      max={4000}
      long
      hand
    />
    <Attachments path={["gift", "letter"]} />
    <Problems path={["gift"]} />
  </section>
{/if}
<More
  title={isGift ? t("ui-maker-wrapping") : t("ui-maker-not-a-gift")}
  paths={terms}
  testid="wrapping"
>
  <Tick
    label={t("ui-maker-is-a-gift")}
    note={t("ui-maker-is-a-gift-note")}
    checked={isGift}
    testid="is-a-gift"
    onchange={setIsGift}
  />
  {#if isGift}
    <Field path={terms[0]} label={t("ui-maker-from")} max={60} />
    <Field
      path={terms[1]}
      label={t("ui-maker-opens-on")}
      note={t("ui-maker-opens-on-note")}
      type="date"
    />
    <Field
      path={terms[2]}
      label={t("ui-maker-opens-at-keys")}
      note={t("ui-maker-opens-at-keys-note")}
      type="number"
    />
    {#if engine === "story"}
      <Tick
        label={t("ui-maker-for-one")}
        note={t("ui-maker-for-one-note")}
        checked={draft.has(["watcher"])}
        testid="for-one"
        onchange={(checked) => draft.set(["watcher"], checked ? "B" : undefined)}
      />
    {/if}
  {/if}
</More>
