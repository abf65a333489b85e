<!-- @component One text of a draft, with its problems under it. -->
<script lang="ts">
  import { clamp } from "../../../kit/geometry";
  import { getDraft } from "../draft.svelte";
  import type { GameText, Path } from "../gameText";
  import Problems from "./Problems.svelte";

  interface Props {
    path: Path;
    label: string;
    /** Only a screen reader is given the label. */
    bare?: boolean;
    note?: string;
    placeholder?: string;
    max?: number;
    type?: "text" | "date" | "number";
    /** Several lines. */
    long?: boolean;
    large?: boolean;
    /** Handwriting on paper. */
    hand?: boolean;
    /** Makes whatever must hold the text, in the same step. */
    before?: (yaml: GameText) => void;
  }

  let {
    path,
    label,
    bare,
    note,
    placeholder,
    max,
    type = "text",
    long,
    large,
    hand,
    before,
  }: Props = $props();

  const draft = getDraft();
  const id = $props.id();
  const value = $derived(draft.text(path));
  const shared = $derived({
    id,
    class: ["field", { large, hand }],
    value,
    placeholder,
    maxlength: max,
    autocomplete: "off" as const,
    "aria-describedby": `${id}-problems`,
    "data-testid": path.slice(-3).join("-"),
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      draft.type(path, currentTarget.value, before),
  });

  /** Enter goes on to the next field, so a list can be typed without a tap. */
  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    if (event.key !== "Enter" || event.isComposing) return;
    const fields = [...document.querySelectorAll<HTMLElement>(".field:not(details:not([open]) *)")];
    event.preventDefault();
    fields[fields.indexOf(event.currentTarget) + 1]?.focus();
  }
</script>

<div class="stack">
  <label class={bare ? "visually-hidden" : "eyebrow"} for={id}>{label}</label>
  {#if note}<p class="muted">{note}</p>{/if}
  {#if long}
    <textarea
      {...shared}
      rows={clamp(Math.ceil(value.length / 30) + value.split("\n").length, 3, 12)}></textarea>
  {:else}
    <input
      {...shared}
      {type}
      min={type === "number" ? 1 : undefined}
      enterkeyhint="next"
      {onkeydown}
    />
  {/if}
  <Problems {path} id="{id}-problems" />
</div>

<style>
  div {
    position: relative;
    width: 100%;
    gap: 6px;
  }

  p {
    line-height: 1.3;
  }
  .field {
    font-size: 1.0625rem;
  }
  textarea {
    line-height: 1.35;
    resize: none;
  }
  .large {
    font: 700 var(--text-title) / 1.2 var(--font-heading);
  }
  .hand {
    --muted: var(--ink-muted);
    border-color: #c9a45c;
    border-radius: 4px;
    background: #fbf4e2;
    color: var(--ink);
    font: 1.5rem / 1.15 var(--font-hand);
  }
</style>
