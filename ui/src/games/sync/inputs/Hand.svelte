<!-- @component A player's way to answer whichever kind of prompt this is. -->
<script lang="ts">
  import { onMount, untrack, type Snippet } from "svelte";
  import type { Answer, Asking } from "../../../backend/generated/sync";
  import Button from "../../../components/Button.svelte";
  import Reorder from "../../../components/Reorder.svelte";
  import { t } from "../../../words";
  import type { Keep } from "../../kept.svelte";
  import { firstDraft } from "../answers";
  import Buttons from "./Buttons.svelte";
  import Options from "./Options.svelte";
  import Slider from "./Slider.svelte";

  interface Props {
    prompt: Asking;
    keep: Keep;
    onanswer: (answer: Answer) => void;
    /** Stands beside the button that lays the card. */
    aside: Snippet;
    /** The answer is the partner's, as they said it. */
    isHeard?: boolean;
  }

  let { prompt, keep, onanswer, aside, isHeard = false }: Props = $props();

  const first = untrack(() => firstDraft(prompt));
  const kept = untrack(() =>
    keep<{ serial: number; answer: Answer } | null>(isHeard ? "heard" : "draft", null),
  );
  const draft = $derived(kept.value?.serial === prompt.serial ? kept.value.answer : first);
  const label = $derived(
    isHeard ? t("ui-sync-heard", { isNumber: prompt.ends !== undefined }) : t("ui-sync-word"),
  );
  const isBlank = $derived(!String(draft ?? "").trim());
  const change = (answer: Answer) => (kept.value = { serial: prompt.serial, answer });

  // A ranking starts shuffled, and must not be shuffled again after a pause.
  onMount(() => {
    if (Array.isArray(draft)) change(draft);
  });

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (draft !== null) onanswer(draft);
  }
</script>

<form class="stack" {onsubmit}>
  {#if prompt.options}
    <Options options={prompt.options} {onanswer} />
  {:else if prompt.ends && !isHeard}
    <!-- A number that was heard is typed, since a thumb would miss it and the two scores would differ. -->
    <Slider {prompt} place={typeof draft === "number" ? draft : null} onchange={change} />
  {:else if Array.isArray(draft)}
    <Reorder order={draft} labelOf={(at) => prompt.items?.[at - 1] ?? ""} onchange={change} />
  {:else}
    <input
      class="field"
      bind:value={() => String(draft ?? ""), change}
      aria-label={label}
      placeholder={label}
      inputmode={prompt.ends ? "numeric" : "text"}
      maxlength="60"
      autocomplete="off"
      autocapitalize="off"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="done"
      data-testid="word"
    />
  {/if}
  <Buttons>
    {@render aside()}
    {#if !prompt.options}
      <Button type="submit" variant="primary" cue={null} disabled={isBlank} data-testid="seal">
        {isHeard ? t("ui-sync-turn-over") : t("ui-sync-seal")}
      </Button>
    {/if}
  </Buttons>
</form>

<style>
  form {
    gap: clamp(8px, 1.8cqh, 14px);
  }
  .field {
    --muted: var(--ink-muted);
    padding-block: var(--space-2);
    border: 0;
    background: var(--paper);
    color: var(--ink);
    font: 700 2rem / 1.4 var(--font-hand);
    text-align: center;
  }
</style>
