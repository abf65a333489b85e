<!-- @component Stands in for a board that could not be loaded or drawn. -->
<script lang="ts">
  import type { Link } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";
  import type { RunCommand } from "./seat";

  let { link, runCommand }: { link: Link; runCommand: RunCommand } = $props();
</script>

<Page testid="broken" centred>
  <!-- A browser that reloads while its host is away loses the page. -->
  {#if link.seating === "browser" && link.status !== "connected"}
    <Headline emblem title={t("ui-trouble-cut-short")} />
    <Waiting text={t("ui-trouble-cut-short-detail")} />
  {:else}
    <Headline emblem title={t("ui-trouble-title")} detail={t("ui-trouble-detail")} />
    <Button variant="primary" onclick={() => location.reload()}>{t("ui-trouble-reload")}</Button>
    <Button variant="quiet" onclick={() => runCommand({ type: "leave" })}>
      {t("ui-outcome-library")}
    </Button>
  {/if}
</Page>
