<!-- @component A guest whose host closed the table or turned them away: why, and the ways on. -->
<script lang="ts">
  import type { Link } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { door, withNextStep } from "../../strings/connect";
  import { getUp } from "../place.svelte";

  let { link }: { link: Link } = $props();
</script>

<Page testid="parted" centred>
  <Headline emblem level={1} title={door.closed} />
  <p role="alert" data-testid="link-problem">{withNextStep(link)}</p>
  {#snippet footer()}
    <Button variant="primary" data-back data-testid="back" onclick={() => getUp()}>
      {door.home}
    </Button>
    <Button variant="quiet" onclick={() => getUp("join")}>{door.newCode}</Button>
  {/snippet}
</Page>
