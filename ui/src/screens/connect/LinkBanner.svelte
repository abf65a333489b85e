<!-- @component Shows that the partner is out of reach, and offers the ways back. -->
<script lang="ts">
  import WifiOff from "@lucide/svelte/icons/wifi-off";
  import type { Link, Play } from "../../backend/generated/protocol";
  import { onOneDevice } from "../../backend/questions";
  import Banner from "../../components/Banner.svelte";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import { leaveTable, place } from "../place.svelte";
  import Invitation from "./Invitation.svelte";
  import LinkProblem from "./LinkProblem.svelte";
  import { linkProblem } from "./problem";

  let { link, play }: { link: Link; play: Play | null } = $props();

  const isAlone = $derived(link.seating === "none" || onOneDevice(link));
  const apart = $derived(!isAlone && (link.status !== "connected" || play?.partnerAway));

  $effect(() => {
    if (!apart && place.sheet === "invitation") place.sheet = "";
  });
</script>

{#if apart}
  <Banner icon={WifiOff} testid="reconnecting">
    {link.problemKind === "partner-left"
      ? linkProblem(link)
      : link.partner
        ? t("ui-banner-reconnecting", { partner: link.partner })
        : t("ui-banner-reconnecting-unnamed")}
    {#snippet action()}
      <Button onclick={() => (place.sheet = "invitation")} data-testid="link-help">
        {t("ui-banner-help")}
      </Button>
    {/snippet}
  </Banner>
  {#if place.sheet === "invitation"}
    <Sheet
      title={t("ui-banner-help-title")}
      onclose={() => (place.sheet = "")}
      testid="link-help-sheet"
    >
      <p class="muted">{t("ui-banner-reassurance")}</p>
      {#if link.seating === "host"}<Invitation {link} />{/if}
      <LinkProblem {link} />
      {#if link.seating === "guest"}
        <Button onclick={() => leaveTable("join")}>{t("ui-door-new-code")}</Button>
      {/if}
      <Button variant="danger" onclick={() => leaveTable()}>{t("ui-banner-leave")}</Button>
    </Sheet>
  {/if}
{/if}
