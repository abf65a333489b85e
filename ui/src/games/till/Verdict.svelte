<!-- @component How one visitor fared: their face, their change and the points. -->
<script lang="ts">
  import type { Receipt } from "../../backend/generated/till";
  import { t } from "../../words";
  import Portrait from "./people/Portrait.svelte";
  import { money } from "./wording";

  let { receipt }: { receipt: Receipt } = $props();
  const { outcome, change, given, fewest, points } = $derived(receipt);
</script>

<div class="verdict">
  <Portrait look={receipt.look} mood={receipt.outcome} />
  <span>
    {outcome === "fewest" && change === 0
      ? t("ui-till-exact-money")
      : t("ui-till-verdict", { outcome, given, change: money(change), fewest: fewest ?? 0 })}
  </span>
  <b class={receipt.outcome}>{t("ui-till-points", { outcome, points })}</b>
</div>

<style>
  .verdict {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    line-height: 1.2;
  }
  span {
    flex: 1;
    min-width: 0;
  }
  b {
    padding: 3px 9px;
    border-radius: 99px;
    background: #e4d7ba;
    color: var(--ink);
  }
  .fewest {
    background: #ffcf5c;
  }
  .lost {
    background: #a82d22;
    color: #fff;
  }
</style>
