<!-- @component A guest whose host closed the table or turned them away: why, and the ways on. -->
<script lang="ts">
  import type { Link } from "../../backend/generated/protocol";
  import { isOwnCode } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import { leaveTable } from "../place.svelte";
  import NewPlayerButton from "./NewPlayerButton.svelte";
  import NoLinkOffer from "./NoLinkOffer.svelte";
  import { withNextStep } from "./problem";

  let { link }: { link: Link } = $props();
</script>

<Page testid="parted" centred>
  <Headline emblem level={1} title={t("ui-door-closed")} />
  <p role="alert" data-testid="link-problem">{withNextStep(link)}</p>
  {#if isOwnCode(link.problemKind)}<NewPlayerButton />{:else}<NoLinkOffer {link} />{/if}
  {#snippet footer()}
    <Button variant="primary" data-back data-testid="back" onclick={() => leaveTable()}>
      {t("ui-door-home")}
    </Button>
    <Button variant="quiet" onclick={() => leaveTable("join")}>{t("ui-door-new-code")}</Button>
  {/snippet}
</Page>
