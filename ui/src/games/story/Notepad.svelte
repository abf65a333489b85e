<!-- @component A ruled pad that opens under the clues, so that both can be seen at once. -->
<script lang="ts">
  import { focusField } from "../../kit/focus";
  import { t } from "../../words";
  import { getDesk } from "./desk.svelte";

  const MAX_LETTERS = 4000;

  const desk = getDesk();
</script>

<textarea
  aria-label={t("ui-story-desk-notepad")}
  placeholder={t("ui-story-desk-notepad-placeholder")}
  maxlength={MAX_LETTERS}
  spellcheck="false"
  data-testid="notepad"
  bind:value={desk.notes}
  {@attach focusField}></textarea>

<style>
  textarea {
    --line-height: 1.75rem;
    display: block;
    width: 100%;
    height: clamp(70px, 28cqh, 260px);
    padding: 0 var(--space-3) 0 40px;
    border: 0;
    border-top: 8px solid #7d2f26;
    border-radius: 10px 10px 0 0;
    background:
      linear-gradient(90deg, #0000 28px, #d9776b99 28px 30px, #0000 30px),
      linear-gradient(#0000 calc(100% - 1px), #5a7f9c55 0) 0 0 / 100% var(--line-height) local,
      #fbf1b9;
    color: var(--ink);
    font: 1.4rem / var(--line-height) var(--font-hand);
    outline-color: var(--ink);
    outline-offset: -3px;
    resize: none;
    animation: rise 200ms var(--ease);
  }
  textarea::placeholder {
    color: var(--ink-muted);
    opacity: 1;
  }
</style>
