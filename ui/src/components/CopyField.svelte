<!-- @component A button that copies text. The text is not for reading, so it shows only once it is asked for. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { tick } from "svelte";
  import Button from "./Button.svelte";
  import { toast } from "../kit/messages.svelte";
  import { t } from "../words";

  interface Props {
    text: string;
    label: string;
    /** The button's words. */
    action: string;
    testid: string;
  }

  let { text, label, action, testid }: Props = $props();
  let field: HTMLInputElement;
  let shown = $state(false);

  async function copy() {
    shown = true;
    try {
      await navigator.clipboard.writeText(text);
      toast(t("ui-common-copied"));
    } catch {
      await tick();
      field.select();
      toast(document.execCommand("copy") ? t("ui-common-copied") : t("ui-common-copy-by-hand"));
    }
  }
</script>

<div>
  <input
    bind:this={field}
    class="field"
    readonly
    hidden={!shown}
    value={text}
    aria-label={label}
    data-testid={testid}
    onfocus={() => field.select()}
  />
  <Button icon={Copy} wide={!shown} data-testid="copy" onclick={copy}>
    {shown ? t("ui-common-copy") : action}
  </Button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-2);
  }
  input {
    flex: 1 1 6rem;
    width: 0;
    min-height: 48px;
    padding-block: 0;
    color: var(--muted);
    font-size: 1rem;
    text-overflow: ellipsis;
  }
  input[hidden] {
    display: none;
  }
</style>
