<!-- @component What is likely wrong with the link, and the ways round it: the internet, or a hotspot. -->
<script lang="ts">
  import Wifi from "@lucide/svelte/icons/wifi";
  import type { Link } from "../../backend/generated/protocol";
  import { IS_WEB_APP } from "../../backend/platform";
  import { needsHotspot } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import HotspotGuide from "./HotspotGuide.svelte";
  import InternetOffer from "./InternetOffer.svelte";
  import NoLinkOffer from "./NoLinkOffer.svelte";
  import { linkProblem } from "./problem";

  let { link }: { link: Link } = $props();
  let open = $state(false);
</script>

{#if link.seating === "guest" && (link.problemKind === "internet-off" || link.status === "reconnecting" || place.returningTo)}
  <InternetOffer {link} />
{/if}
<div class={["stack", { panel: link.problem }]}>
  {#if link.problem}<p role="alert" data-testid="link-problem">{linkProblem(link)}</p>{/if}
  {#if !IS_WEB_APP}<Button
      variant={needsHotspot(link) ? "primary" : "quiet"}
      icon={Wifi}
      data-testid="open-hotspot-guide"
      onclick={() => (open = true)}
    >
      {needsHotspot(link) ? t("ui-hotspot-title") : t("ui-hotspot-open")}
    </Button>{/if}
  <NoLinkOffer {link} />
</div>

{#if open}
  <Sheet title={t("ui-hotspot-title")} onclose={() => (open = false)} testid="hotspot-guide">
    <HotspotGuide />
  </Sheet>
{/if}
