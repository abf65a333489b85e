<!-- @component The host's invitation to one partner, for their app or their browser. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import CopyField from "../../components/CopyField.svelte";
  import QrCode from "../../components/QrCode.svelte";
  import Tabs from "../../components/Tabs.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import BrowserCode from "./BrowserCode.svelte";

  let { link }: { link: Link } = $props();

  const tabs = $derived([
    { id: "app" as const, label: t("ui-lobby-app") },
    { id: "browser" as const, label: t("ui-lobby-browser") },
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
  <Tabs label={t("ui-lobby-how")} {tabs} bind:selected={() => selected, select}>
    {#if selected === "browser"}
      <BrowserCode {urls} />
    {:else if link.code}
      <div class="stack invitation">
        {#if !place.returningTo}<p>{t("ui-lobby-app-steps")}</p>{/if}
        <QrCode text={link.code} label={t("ui-lobby-qr-label")} />
        {#if link.shortCode}
          <div>
            <p class="eyebrow">{t("ui-lobby-short-code")}</p>
            <p class="short" data-testid="short-code">{link.shortCode}</p>
          </div>
        {/if}
        <CopyField
          label={t("ui-lobby-link")}
          action={t("ui-lobby-copy-link")}
          testid="invitation-link"
          text={link.code}
        />
      </div>
    {:else}
      <Waiting text={t("ui-lobby-preparing")} />
    {/if}
  </Tabs>
</div>

<style>
  .invitation {
    gap: var(--space-4);
    text-align: center;
    text-wrap: balance;
  }
  .short {
    font: 700 1.25rem/1.4 var(--font-mono);
    -webkit-user-select: all;
    user-select: all;
  }
</style>
