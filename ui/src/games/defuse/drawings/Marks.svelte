<!-- @component One letter of Morse, from a code such as ".-". -->
<script lang="ts">
  import { t } from "../../../words";

  let { code }: { code: string } = $props();
  const spoken = $derived(
    [...code].map((mark) => t("ui-defuse-mark", { isDot: mark === "." })).join(" "),
  );
</script>

<span class="marks" role="img" aria-label={spoken}>
  {#each code as mark, index (index)}<i class={{ dash: mark === "-" }}></i>{/each}
</span>

<style>
  .marks {
    display: inline-flex;
    gap: 3px;
    vertical-align: middle;
  }
  i {
    border: 3px solid;
    border-radius: 3px;
  }
  .dash {
    width: 14px;
  }
</style>
