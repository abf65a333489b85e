<!-- @component A field for a word or a code, which a phone will not correct. -->
<script lang="ts">
  import { lock as words } from "../../../strings/story";

  interface Props {
    label: string;
    format: string;
    text: string;
    code?: boolean;
    numeric?: boolean;
    oninput: (text: string) => void;
  }

  let { label, format, text, code = false, numeric = false, oninput }: Props = $props();
</script>

<label>
  <span class="eyebrow">{label}</span>
  <span class="muted">{format}</span>
  <input
    class={["field", { code }]}
    value={text}
    oninput={(event) => oninput(event.currentTarget.value)}
    inputmode={numeric ? "numeric" : "text"}
    placeholder={numeric && format.includes(":") ? words.digitsWillDo : undefined}
    maxlength="200"
    autocomplete="off"
    autocorrect="off"
    autocapitalize={code ? "characters" : "off"}
    spellcheck="false"
    enterkeyhint="go"
    data-testid="answer"
  />
</label>

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: var(--space-2) var(--space-4);
  }
  span {
    min-width: 0;
  }
  input {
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
