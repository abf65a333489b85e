<!-- @component Stands in for the whole app when its data cannot be opened. -->
<script lang="ts">
  import Headline from "../components/Headline.svelte";
  import Page from "../components/Page.svelte";
  import { t } from "../words";

  let { why }: { why: string | null } = $props();
</script>

<Page testid="cannot-start" centred>
  <Headline emblem level={1} title={t("ui-common-cannot-start")} />
  <p class="panel" role="alert">{why}</p>
  <p class="muted">{t("ui-common-cannot-start-next")}</p>
</Page>
