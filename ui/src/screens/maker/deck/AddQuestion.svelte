<!-- @component Takes a question that a round has brought to mind, for a deck of the player's own. -->
<script lang="ts">
  import type { Player } from "../../../backend/generated/protocol";
  import Button from "../../../components/Button.svelte";
  import Sheet from "../../../components/Sheet.svelte";
  import TextField from "../../../components/TextField.svelte";
  import { t } from "../../../words";
  import { addToOwnDeck } from "./ownDeck";

  let { me, onclose }: { me: Player; onclose: () => void } = $props();

  let text = $state("");
  let typed = $state(["", "", "", ""]);
  let isSaving = $state(false);
  const options = $derived(
    typed.map((it) => it.trim()).filter((it, at, all) => it && all.indexOf(it) === at),
  );

  async function add() {
    isSaving = true;
    if (await addToOwnDeck(me, text.trim(), options)) onclose();
    isSaving = false;
  }
</script>

<Sheet title={t("ui-maker-own-question")} {onclose} testid="own-question">
  <TextField
    label={t("ui-maker-prompt")}
    maxlength={600}
    autocorrect="on"
    data-testid="question-text"
    bind:value={text}
  />
  <p class="muted">{t("ui-maker-own-question-note")}</p>
  {#each typed as option, at (at)}
    {#if at < 2 || typed[at - 1] || option}
      <TextField
        label={t("ui-maker-option", { number: at + 1 })}
        maxlength={200}
        data-testid="question-option-{at}"
        bind:value={() => option, (value) => (typed[at] = value)}
      />
    {/if}
  {/each}
  {#snippet footer()}
    <Button
      variant="primary"
      disabled={isSaving || !text.trim() || options.length === 1}
      data-testid="keep-question"
      onclick={add}
    >
      {t("ui-maker-keep-question")}
    </Button>
  {/snippet}
</Sheet>
