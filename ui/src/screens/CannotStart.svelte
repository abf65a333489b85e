<!-- @component Stands in for the whole app when its data cannot be opened. -->
<script lang="ts">
  import type { Failure } from "../backend/backend";
  import Button from "../components/Button.svelte";
  import Headline from "../components/Headline.svelte";
  import Page from "../components/Page.svelte";
  import { t } from "../words";

  let { failure }: { failure: Failure } = $props();
</script>

<Page testid="cannot-start" centred>
  <Headline emblem level={1} title={failure.remedy?.title ?? t("ui-common-cannot-start")} />
  <p class="panel" role="alert">{failure.why}</p>
  {#if failure.remedy}
    <Button variant="primary" data-testid="remedy" onclick={failure.remedy.run}>
      {failure.remedy.label}
    </Button>
  {:else}
    <p class="muted">{t("ui-common-cannot-start-next")}</p>
  {/if}
</Page>
