<!-- @component What a browser seat shows when it is not at a full table: arriving, waiting, or turned away. -->
<script lang="ts">
  import { waitForHost } from "../../backend/browser/refetch";
  import type { Link } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";
  import GetTheAppButton from "../settings/GetTheAppButton.svelte";
  import LinkProblem from "./LinkProblem.svelte";
  import { withNextStep } from "./problem";

  let { link }: { link: Link } = $props();
  let retrying = $state(false);

  async function retry() {
    retrying = true;
    await waitForHost();
    location.reload();
  }
</script>

<Page testid="door" centred>
  {#if link.status === "failed"}
    <Headline emblem level={1} title={t("ui-door-closed")} />
    <p role="alert" data-testid="link-problem">{withNextStep(link)}</p>
    {#if retrying}
      <Waiting text={t("ui-door-retrying")} />
    {:else}
      <Button data-testid="retry-seat" onclick={retry}>{t("ui-door-retry")}</Button>
    {/if}
    <GetTheAppButton />
  {:else}
    <Headline
      emblem
      level={1}
      title={link.status === "waiting" ? t("ui-door-seated") : t("ui-common-app-name")}
    />
    <Waiting text={link.status === "waiting" ? t("ui-door-alone") : t("ui-door-connecting")} />
    {#if link.problem}<LinkProblem {link} />{/if}
  {/if}
</Page>
