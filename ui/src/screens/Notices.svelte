<!-- @component Trouble with saved files, shown until it is dismissed or over. -->
<script lang="ts">
  import TriangleAlert from "@lucide/svelte/icons/triangle-alert";
  import X from "@lucide/svelte/icons/x";
  import { run } from "../backend/app.svelte";
  import type { Notice } from "../backend/generated/protocol";
  import Banner from "../components/Banner.svelte";
  import Button from "../components/Button.svelte";
  import { t, wordMessage } from "../words";

  let { notices }: { notices: Notice[] } = $props();
</script>

{#if notices.length > 0}
  <Banner icon={TriangleAlert} testid="notices">
    {#each notices as notice, index (index)}<p>{wordMessage(notice.text, notice.message)}</p>{/each}
    {#snippet action()}
      <!-- Unsaved keys stay true until a write works, so that notice cannot be dismissed. -->
      {#if notices.some(({ kind }) => kind !== "unsaved")}
        <Button
          icon={X}
          label={t("ui-common-dismiss")}
          data-testid="dismiss"
          onclick={() => run({ type: "dismiss" })}
        />
      {/if}
    {/snippet}
  </Banner>
{/if}

<style>
  p + p {
    margin-top: var(--space-2);
  }
</style>
