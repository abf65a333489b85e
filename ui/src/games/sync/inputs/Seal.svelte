<!-- @component A form whose one button lays the card face down. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Button from "../../../components/Button.svelte";
  import { sync } from "../../../strings/sync";

  let {
    disabled = false,
    onseal,
    children,
  }: { disabled?: boolean; onseal: () => void; children: Snippet } = $props();

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    onseal();
  }
</script>

<form class="stack" {onsubmit}>
  {@render children()}
  <Button type="submit" variant="primary" wide cue={null} {disabled} data-testid="seal">
    {sync.seal}
  </Button>
</form>
