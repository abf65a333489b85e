<!-- @component A field for a word or a code, which a phone will not correct. -->
<script lang="ts">
  import { t } from "../../../words";

  interface Props {
    label: string;
    format: string;
    text: string;
    code?: boolean;
    numeric?: boolean;
    testid?: string;
    oninput: (text: string) => void;
  }

  let {
    label,
    format,
    text,
    code = false,
    numeric = false,
    testid = "answer",
    oninput,
  }: Props = $props();
</script>

<label>
  <b>{label}</b>
  <span>{format}</span>
  <input
    type="text"
    class={["field", { code }]}
    value={text}
    oninput={(event) => oninput(event.currentTarget.value)}
    inputmode={numeric ? "numeric" : "text"}
    placeholder={numeric && format.includes(":") ? t("ui-story-lock-digits-will-do") : undefined}
    maxlength="200"
    autocomplete="off"
    autocorrect="off"
    autocapitalize={code ? "characters" : "off"}
    spellcheck="false"
    enterkeyhint="go"
    data-testid={testid}
  />
</label>

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 6px var(--space-4);
    padding-inline: var(--space-2);
  }
  span {
    min-width: 0;
  }
  input {
    /* The padlock decides its width. */
    flex: 1 0 100%;
    width: 0;
    --muted: var(--ink-muted);
    padding: var(--space-2);
    border: 1.5px solid #4a3510;
    border-radius: var(--radius-small);
    background: #f9f4e6;
    color: var(--ink);
    font-weight: 700;
    box-shadow: inset 0 3px 6px #0005;
    text-align: center;
  }
  .code {
    font: 700 var(--text-title) var(--font-mono);
    letter-spacing: 0.15em;
  }
  input::placeholder {
    font: 1rem var(--font-body);
    letter-spacing: 0;
  }
</style>
