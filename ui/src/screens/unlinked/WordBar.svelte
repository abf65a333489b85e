<!-- @component Under a board that cannot see its stage end: takes the word that the partner's device gives then. -->
<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle";
  import type { Refusal } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import TextField from "../../components/TextField.svelte";
  import { feedback } from "../../kit/feedback";
  import { focusField } from "../../kit/focus";
  import { t, wordRefusal } from "../../words";
  import { place } from "../place.svelte";

  type Props = { partner: string; tell: (word: string) => Promise<Refusal | null> };
  let { partner, tell }: Props = $props();

  const id = $props.id();
  let isOpen = $state(false);
  let word = $state("");
  let refusal = $state<Refusal | null>(null);

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    refusal = await tell(word);
    if (refusal) feedback("bad");
  }

  function checkStep() {
    isOpen = false;
    place.sheet = "step";
  }
</script>

<div class="bar">
  <Button wide icon={MessageCircle} data-testid="enter-word" onclick={() => (isOpen = true)}>
    {t("ui-unlinked-word-open")}
  </Button>
</div>

{#if isOpen}
  <Sheet title={t("ui-unlinked-word-title")} onclose={() => (isOpen = false)} testid="word-sheet">
    <p class="muted">{t("ui-unlinked-word-about", { partner })}</p>
    <form {id} {onsubmit}>
      <TextField
        label={t("ui-unlinked-word-label", { partner })}
        bind:value={word}
        problem={refusal && wordRefusal(refusal)}
        maxlength={40}
        autocapitalize="off"
        data-testid="word-input"
        {@attach focusField}
        oninput={() => (refusal = null)}
      />
    </form>
    {#if refusal}
      <Button variant="quiet" data-testid="out-of-step" onclick={checkStep}>
        {t("ui-bar-in-step")}
      </Button>
    {/if}
    {#snippet footer()}
      <Button
        type="submit"
        form={id}
        variant="primary"
        disabled={!word.trim()}
        data-testid="word-submit"
      >
        {t("ui-unlinked-word-submit")}
      </Button>
    {/snippet}
  </Sheet>
{/if}

<style>
  .bar {
    flex: none;
    padding: 6px max(var(--space-3), 50% - 14rem);
    border-top: 1px solid var(--line);
  }
  .bar :global(button) {
    min-height: var(--target);
    padding-block: 0;
    font-size: min(1rem, 19px);
  }
</style>
