<!-- @component Takes a scanned code, a link or a short code, and shows how the join is going. -->
<script lang="ts">
  import { tick } from "svelte";
  import { currentState, send } from "../../backend/app.svelte";
  import type { Link, Refusal } from "../../backend/generated/protocol";
  import { isOwnCode } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import TextField from "../../components/TextField.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { feedback } from "../../kit/feedback";
  import { focusField } from "../../kit/focus";
  import { t, wordRefusal } from "../../words";
  import { leaveTable, place } from "../place.svelte";
  import Digits from "./Digits.svelte";
  import InternetOffer from "./InternetOffer.svelte";
  import ScanButton from "./ScanButton.svelte";
  import LinkProblem from "./LinkProblem.svelte";
  import NewPlayerButton from "./NewPlayerButton.svelte";
  import NoLinkOffer from "./NoLinkOffer.svelte";
  import { withNextStep } from "./problem";

  let { link }: { link: Link } = $props();

  let form = $state<HTMLFormElement>();
  let code = $state("");
  let refusal = $state<Refusal | null>(null);
  const trying = $derived(link.status !== "idle" && link.status !== "failed");

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    void join();
  }

  async function join() {
    refusal = await send({ type: "join", code: code.trim() });
    if (refusal) feedback("bad");
  }

  async function typeInstead() {
    place.sheet = "";
    await tick();
    form?.querySelector("input")?.focus();
  }
</script>

<Page testid="join-screen" title={t("ui-join-title")} onback={() => leaveTable()} centred>
  {#if !trying}
    <Headline emblem title={t("ui-join-question")} detail={t("ui-join-detail")} />
    <ScanButton primary={!code} ontype={typeInstead} />
    <form class="stack" bind:this={form} {onsubmit}>
      <TextField
        label={t("ui-join-label")}
        bind:value={code}
        problem={refusal ? wordRefusal(refusal) : withNextStep(link)}
        autocapitalize="characters"
        data-testid="join-input"
        {@attach focusField}
        oninput={() => (refusal = null)}
      />
      <Button
        type="submit"
        variant={code ? "primary" : "secondary"}
        disabled={!code.trim()}
        data-testid="join-submit"
      >
        {t("ui-join-submit")}
      </Button>
    </form>
    {#if refusal?.reason === "internet-off"}
      <InternetOffer {link} onagreed={join} />
    {:else if link.internet === "off" && currentState()?.settings.internet === null}
      <p class="muted notice" data-testid="join-consent">{t("ui-internet-join-consent")}</p>
    {/if}
    {#if isOwnCode(refusal?.reason ?? link.problemKind)}<NewPlayerButton
      />{:else if link.status === "failed"}<NoLinkOffer {link} />{/if}
  {:else}
    {#if link.digits}
      <Headline title={t("ui-join-digits")} />
      <Digits digits={link.digits} />
      <Waiting text={t("ui-join-digits-detail")} />
    {:else}
      <Headline emblem title={t("ui-join-looking")} />
      <Waiting text={t("ui-join-looking-detail")} />
      <LinkProblem {link} />
      {#if link.problemKind === "unreachable"}
        <ScanButton primary={false} ontype={() => leaveTable("join")} />
      {/if}
    {/if}
    <Button variant="quiet" onclick={() => leaveTable("join")} data-testid="join-cancel">
      {t("ui-join-another")}
    </Button>
  {/if}
</Page>

<style>
  .notice {
    font-size: var(--text-small);
    text-align: center;
  }
  form :global(input) {
    font-family: var(--font-mono);
  }
</style>
