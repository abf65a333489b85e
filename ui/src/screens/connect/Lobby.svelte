<!-- @component The open table, while it waits for a partner or serves two browsers. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Contact, Link } from "../../backend/generated/protocol";
  import { IS_WEB_APP } from "../../backend/platform";
  import Confirm from "../../components/Confirm.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";
  import { leaveTable, place } from "../place.svelte";
  import InternetOffer from "./InternetOffer.svelte";
  import Invitation from "./Invitation.svelte";
  import ScanButton from "./ScanButton.svelte";
  import Serving from "./Serving.svelte";
  import LinkProblem from "./LinkProblem.svelte";
  import { besideInvitation } from "./problem";

  let { link, me, contacts }: { link: Link; me: string; contacts: Contact[] } = $props();
  let closing = $state(false);

  const occupied = $derived(
    link.seating === "serving" &&
      (link.status === "connected" || link.invitations.some(({ player }) => player !== null)),
  );
  const way = $derived(contacts.find(({ player }) => player.id === link.partnerId)?.way);
  const hasLeft = $derived(link.problemKind === "partner-left");
  const needsConsent = $derived(IS_WEB_APP && link.internet === "off");
  const close = () => run({ type: "close-table" });
</script>

<Page
  testid="lobby"
  centred={needsConsent}
  title={t("ui-lobby-title")}
  onback={() => (occupied ? (closing = true) : close())}
>
  {#if link.seating === "serving"}
    <Serving {link} />
  {:else if needsConsent}
    <Headline emblem title={t("ui-web-lobby-title")} detail={t("ui-web-lobby-detail")} />
    <InternetOffer {link} primary />
  {:else}
    <div class="stack">
      {#if hasLeft && link.partner}
        <div role="status" data-testid="partner-left">
          <Headline
            title={t("ui-lobby-left", { partner: link.partner })}
            detail={t("ui-lobby-left-detail")}
          />
        </div>
      {:else}
        <Waiting
          text={link.partner
            ? t("ui-lobby-waiting-for", { partner: link.partner })
            : t("ui-lobby-waiting-for-unnamed")}
        />
      {/if}
      {#if place.returningTo && link.partner}
        <p class="panel" data-testid="returning-host">
          {#if way === "browser"}
            {t("ui-returning-browser-guest")}
          {:else if way === "app"}
            {t("ui-returning-app-guest", { name: me })}
          {:else}
            {t("ui-returning-new-device")}
          {/if}
        </p>
      {/if}
      <Invitation {link} />
      {#if place.returningTo && way !== "browser"}
        <ScanButton primary={false} ontype={() => leaveTable("join")} />
      {/if}
    </div>
  {/if}
  {#if !hasLeft}<LinkProblem link={besideInvitation(link, place.invite)} />{/if}
</Page>

{#if closing}
  <Confirm
    question={t("ui-lobby-close-question")}
    consequence={t("ui-lobby-close-consequence")}
    action={t("ui-lobby-close")}
    onconfirm={close}
    onclose={() => (closing = false)}
  />
{/if}
