<!-- @component A plain file input, drawn as a large target. -->
<script lang="ts">
  import FileUp from "@lucide/svelte/icons/file-up";
  import { feedback } from "../kit/feedback";

  interface Props {
    label: string;
    testid: string;
    multiple?: boolean;
    onfile: (first: File, ...others: File[]) => Promise<unknown>;
  }

  let { label, testid, multiple, onfile }: Props = $props();

  async function choose(input: HTMLInputElement) {
    const [first, ...others] = input.files ?? [];
    if (first) await onfile(first, ...others);
    // Choosing the same file again, after an edit, must count as a change.
    input.value = "";
  }
</script>

<label class="pressable">
  <input
    class="covering"
    type="file"
    {multiple}
    data-testid={testid}
    onclick={() => feedback("tap")}
    onchange={(event) => choose(event.currentTarget)}
  />
  <FileUp size={32} strokeWidth={1.5} aria-hidden="true" />
  {label}
</label>

<style>
  label {
    position: relative;
    display: grid;
    justify-items: center;
    gap: var(--space-2);
    padding: var(--space-5);
    border: 2px dashed var(--accent-text);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--accent-text);
    font-size: var(--text-large);
    font-weight: 700;
    text-align: center;
  }
</style>
