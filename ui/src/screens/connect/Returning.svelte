<!-- @component A player on the way to a partner, who may not have chosen to play yet. -->
<script lang="ts">
  import QrCode from "@lucide/svelte/icons/qr-code";
  import { run, send } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import { IS_WEB_APP } from "../../backend/platform";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";
  import { leaveTable, place } from "../place.svelte";
  import ScanButton from "./ScanButton.svelte";
  import LinkProblem from "./LinkProblem.svelte";
  import NoLinkOffer from "./NoLinkOffer.svelte";
  import { withNextStep } from "./problem";

  let { link, me }: { link: Link; me: string } = $props();

  const RETRY_MS = 1000;
  // A device keeps calling a partner by itself, but not a third device that hosted them both.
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
    {#if !stuck}
      <p class="muted">
        {t("ui-returning-elsewhere", { isOnline: IS_WEB_APP || link.internet === "ready" })}
      </p>
    {/if}
    <ScanButton primary={stuck} ontype={() => leaveTable("join")} />
    <Button icon={QrCode} data-testid="show-code" onclick={() => run({ type: "host" })}>
      {t("ui-returning-show-code")}
    </Button>
    {#if stuck}<NoLinkOffer {link} />{/if}
  </div>
  {#if !stuck}<LinkProblem
      link={notOpenYet ? { ...link, problem: null, problemKind: null } : link}
    />{/if}
</Page>
