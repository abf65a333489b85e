<!-- @component Stands in for a board that could not be loaded or drawn. -->
<script lang="ts">
  import type { Link } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { outcome, trouble } from "../../strings/play";
  import type { Tell } from "./seat";

  let { link, tell }: { link: Link; tell: Tell } = $props();
</script>

<Page testid="broken" centred>
  <!-- A browser that reloads while its host is away loses the page. -->
  {#if link.seating === "browser" && link.status !== "connected"}
    <Headline emblem title={trouble.cutShort} />
    <Waiting text={trouble.cutShortDetail} />
  {:else}
    <Headline emblem title={trouble.title} detail={trouble.detail} />
    <Button variant="primary" onclick={() => location.reload()}>{trouble.reload}</Button>
    <Button variant="quiet" onclick={() => tell({ type: "leave" })}>{outcome.library}</Button>
  {/if}
</Page>
