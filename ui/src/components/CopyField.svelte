<!-- @component Text in a field, with a button that copies it. -->
<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import Button from "./Button.svelte";
  import { toast } from "../kit/messages.svelte";
  import { common } from "../strings/common";

  let { text, label, testid }: { text: string; label: string; testid: string } = $props();
  let field: HTMLInputElement;

  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast(common.copied);
    } catch {
      field.select();
      toast(document.execCommand("copy") ? common.copied : common.copyByHand);
    }
  }
</script>

<div>
  <input
    bind:this={field}
    class="field"
    readonly
    value={text}
    aria-label={label}
    data-testid={testid}
    onfocus={() => field.select()}
  />
  <Button icon={Copy} onclick={copy}>{common.copy}</Button>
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
</style>
