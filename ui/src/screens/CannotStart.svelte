<!-- @component Stands in for the whole app when its data cannot be opened. -->
<script lang="ts">
  import Headline from "../components/Headline.svelte";
  import Page from "../components/Page.svelte";
  import { common } from "../strings/common";

  let { why }: { why: string | null } = $props();
</script>

<Page testid="cannot-start" centred>
  <Headline emblem level={1} title={common.cannotStart} />
  <p class="panel" role="alert">{why}</p>
  <p class="muted">{common.cannotStartNext}</p>
</Page>
