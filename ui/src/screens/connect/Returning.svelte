<!-- @component A guest on the way back to their last table. They may have chosen it before their host has. -->
<script lang="ts">
  import { send } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";
  import { leaveTable, place } from "../place.svelte";
  import ScanButton from "./ScanButton.svelte";
  import LinkProblem from "./LinkProblem.svelte";
  import { withNextStep } from "./problem";

  let { link, me }: { link: Link; me: string } = $props();

  const RETRY_MS = 1000;
  const notOpenYet = $derived(link.problemKind === "table-closed");
  const stuck = $derived(link.status === "failed" && !notOpenYet);

  $effect(() => {
    if (!notOpenYet) return;
    const timer = setInterval(() => send({ type: "reconnect" }), RETRY_MS);
    return () => clearInterval(timer);
  });
</script>

<Page
  testid="returning"
  title={t("ui-home-back-to", { name: place.returningTo })}
  onback={() => leaveTable()}
  centred
>
  {#if stuck}
    <Headline emblem title={t("ui-returning-stuck")} />
    <p role="alert" data-testid="link-problem">{withNextStep(link)}</p>
  {:else}
    <Headline emblem title={t("ui-returning-looking", { host: place.returningTo })} />
    <Waiting text={t("ui-returning-waiting-for-host", { name: me })} />
  {/if}
  <div class="stack">
    {#if !stuck}<p class="muted">{t("ui-returning-elsewhere")}</p>{/if}
    <ScanButton primary={stuck} ontype={() => leaveTable("join")} />
  </div>
  {#if !stuck}<LinkProblem
      link={notOpenYet ? { ...link, problem: null, problemKind: null } : link}
    />{/if}
</Page>
