<!-- @component The host's invitation to one partner, for their app or their browser. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import { IS_WEB_APP } from "../../backend/platform";
  import Tabs from "../../components/Tabs.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import AppCode from "./AppCode.svelte";
  import BrowserCode from "./BrowserCode.svelte";
  import InternetOffer from "./InternetOffer.svelte";

  let { link }: { link: Link } = $props();

  // An invitation that leads to the web app needs no app, so the tabs then differ only in their reach.
  const needsNoApp = $derived(link.code?.startsWith("http"));
  const tabs = $derived([
    { id: "app" as const, label: needsNoApp ? t("ui-lobby-anywhere") : t("ui-lobby-app") },
    { id: "browser" as const, label: needsNoApp ? t("ui-lobby-this-wifi") : t("ui-lobby-browser") },
  ]);
  // A partner who lost their tab needs the invitation that they already took.
  const urls = $derived(link.invitations[0]?.urls ?? []);
  // The web listener opens only when asked for, so its tab is chosen only once it has been.
  const selected = $derived(link.invitations.length > 0 ? place.invite : "app");

  function select(id: typeof place.invite) {
    place.invite = id;
    if (id === "browser" && link.invitations.length === 0) void run({ type: "invite-browser" });
  }
</script>

<div class="stack invitation">
  {#if IS_WEB_APP && link.internet === "off"}
    <InternetOffer {link} primary />
  {:else if IS_WEB_APP && link.code}
    <AppCode {link} code={link.code} />
  {:else if !IS_WEB_APP}
    <Tabs label={t("ui-lobby-how")} {tabs} bind:selected={() => selected, select}>
      {#if selected === "browser"}
        <BrowserCode {urls} />
      {:else if link.code}
        <AppCode {link} code={link.code} />
      {:else}
        <Waiting text={t("ui-lobby-preparing")} />
      {/if}
    </Tabs>
  {/if}
</div>

<style>
  .invitation {
    gap: var(--space-4);
    text-align: center;
    text-wrap: balance;
  }
</style>
