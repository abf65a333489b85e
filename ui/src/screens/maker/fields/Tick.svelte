<!-- @component A yes or no, with a line on what it does. -->
<script lang="ts">
  import { feedback } from "../../../kit/feedback";

  type Props = {
    label: string;
    note: string;
    checked: boolean;
    testid: string;
    onchange: (checked: boolean) => void;
  };
  let { label, note, checked, testid, onchange }: Props = $props();
</script>

<label>
  <input
    type="checkbox"
    {checked}
    data-testid={testid}
    onchange={(event) => (feedback("tap"), onchange(event.currentTarget.checked))}
  />
  <span><b>{label}</b> <span class="muted">{note}</span></span>
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    min-height: var(--target);
    line-height: 1.3;
    cursor: pointer;
  }
  input {
    flex: none;
    width: 26px;
    height: 26px;
    margin: 0;
    accent-color: var(--accent);
  }
  b {
    display: block;
  }
</style>
