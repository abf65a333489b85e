<!-- @component What a browser seat shows when it is not at a full table: arriving, waiting, or turned away. -->
<script lang="ts">
  import type { Link } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { common } from "../../strings/common";
  import { door, withNextStep } from "../../strings/connect";
  import Trouble from "./Trouble.svelte";

  let { link }: { link: Link } = $props();
</script>

<Page testid="door" centred>
  {#if link.status === "failed"}
    <Headline emblem level={1} title={door.closed} />
    <p role="alert" data-testid="link-problem">{withNextStep(link)}</p>
    <Button onclick={() => location.reload()}>{door.retry}</Button>
  {:else}
    <Headline emblem level={1} title={link.status === "waiting" ? door.seated : common.appName} />
    <Waiting text={link.status === "waiting" ? door.alone : door.connecting} />
    {#if link.problem}<Trouble {link} />{/if}
  {/if}
</Page>
