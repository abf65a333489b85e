<!-- @component Opens the scanner. -->
<script lang="ts">
  import ScanLine from "@lucide/svelte/icons/scan-line";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import Scanner from "./Scanner.svelte";

  /** `ontype` leads to the field for a code, for when the camera will not do. */
  let { primary, ontype }: { primary: boolean; ontype: () => void } = $props();
</script>

<Button
  variant={primary ? "primary" : "secondary"}
  icon={ScanLine}
  data-testid="scan"
  onclick={() => (place.sheet = "scanner")}
>
  {t("ui-scanner-title")}
</Button>

{#if place.sheet === "scanner"}<Scanner onclose={() => (place.sheet = "")} {ontype} />{/if}
