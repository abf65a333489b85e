<!-- @component The ways into this table for a partner's app: a QR code, a code to say or type, and a link to send. -->
<script lang="ts">
  import Send from "@lucide/svelte/icons/send";
  import type { Link } from "../../backend/generated/protocol";
  import { IS_WEB_APP } from "../../backend/platform";
  import Button from "../../components/Button.svelte";
  import CopyField from "../../components/CopyField.svelte";
  import QrCode from "../../components/QrCode.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { canShare, share } from "../../kit/sharing";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import InternetOffer from "./InternetOffer.svelte";

  let { link, code }: { link: Link; code: string } = $props();

  let hasSent = $state(false);
  const hasNoNetwork = $derived(link.problemKind === "no-network");
  /** The web app's address as one would say it, if the invitation leads there. */
  const site = $derived(/^https?:\/\/([^#]+?)\/?#/.exec(code)?.[1]);
</script>

<div class="stack codes">
  {#if hasNoNetwork}<InternetOffer {link} primary />{/if}
  {#if !place.returningTo}<p>
      {site ? t("ui-lobby-camera-steps") : t("ui-lobby-app-steps")}
    </p>{/if}
  <QrCode text={code} label={t("ui-lobby-qr-label")} />
  {#if link.spokenCode}
    <div>
      <p class="eyebrow">{t("ui-lobby-spoken-code")}</p>
      <p class="code spoken" data-testid="spoken-code">{link.spokenCode}</p>
      {#if site}<p class="muted site">{t("ui-lobby-where-to-type", { site })}</p>{/if}
    </div>
  {:else if link.internet === "connecting"}
    <Waiting text={t("ui-internet-connecting")} />
  {:else if link.internet === "unreachable"}
    <p class="panel" role="status" data-testid="relay-unreachable">
      {IS_WEB_APP ? t("ui-web-unreachable") : t("ui-internet-unreachable")}
    </p>
  {/if}
  {#if link.shortCode}
    <div>
      <p class="eyebrow">{t("ui-lobby-short-code")}</p>
      <p class={["code", { lesser: link.spokenCode }]} data-testid="short-code">{link.shortCode}</p>
    </div>
  {/if}
  {#if !hasNoNetwork}<InternetOffer {link} />{/if}
  <div class="stack" onclickcapture={() => (hasSent = true)}>
    {#if canShare()}
      <Button
        icon={Send}
        data-testid="send-link"
        onclick={() => share(t("ui-lobby-message", { link: code }))}
      >
        {t("ui-lobby-send-link")}
      </Button>
    {/if}
    <CopyField
      label={t("ui-lobby-link")}
      action={t("ui-lobby-copy-link")}
      testid="invitation-link"
      text={code}
    />
  </div>
  {#if hasSent}<p class="muted" data-testid="come-back">{t("ui-lobby-come-back")}</p>{/if}
</div>

<style>
  .codes {
    gap: var(--space-4);
  }
  .code {
    font: 700 1.25rem/1.4 var(--font-mono);
    -webkit-user-select: all;
    user-select: all;
  }
  .spoken {
    color: var(--accent-text);
    font-size: 1.625rem;
  }
  .site {
    font-size: var(--text-small);
    overflow-wrap: anywhere;
  }
  .lesser {
    color: var(--muted);
    font-size: 1rem;
  }
</style>
