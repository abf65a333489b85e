<!-- @component A draft as a whole: its title, its parts, whether it is a gift, and how its box looks. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import Button from "../../components/Button.svelte";
  import Confirm from "../../components/Confirm.svelte";
  import { t } from "../../words";
  import BoxForm from "./BoxForm.svelte";
  import { getDraft } from "./draft.svelte";
  import Field from "./fields/Field.svelte";
  import Problems from "./fields/Problems.svelte";
  import GiftForm from "./GiftForm.svelte";
  import Parts from "./Parts.svelte";
  import { isEngine } from "./starters";

  type Props = { engine: string; me: string; onopen: (part: string) => void; onclose: () => void };
  let { engine, me, onopen, onclose }: Props = $props();

  const draft = getDraft();
  let discarding = $state(false);

  function discard() {
    const game = draft.id;
    onclose();
    void run({ type: "remove-draft", game });
  }
</script>

<Field path={["title"]} label={t("ui-maker-title")} max={200} large />
<Problems path={[]} />
{#if isEngine(engine)}
  <Parts {engine} {onopen} />
{:else}
  <p class="muted">{t("ui-maker-no-form")}</p>
{/if}
<GiftForm {engine} {me} />
<BoxForm {engine} />
<p class="muted saved">{t("ui-maker-saves-itself")}</p>
<Button variant="quiet" data-testid="discard-draft" onclick={() => (discarding = true)}>
  {t("ui-maker-discard")}
</Button>

{#if discarding}
  <Confirm
    question={t("ui-maker-discard-question")}
    consequence={t("ui-maker-discard-consequence")}
    action={t("ui-maker-discard")}
    onconfirm={discard}
    onclose={() => (discarding = false)}
  />
{/if}

<style>
  .saved {
    margin-bottom: calc(-1 * var(--space-4));
    font-size: var(--text-small);
    text-align: center;
  }
</style>
