<!-- @component The cover that hides both halves while one device changes hands. -->
<script lang="ts">
  import type { Play } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { announce } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { handover } from "../../strings/play";
  import type { Tell } from "./seat";

  let { play, tell }: { play: Play; tell: Tell } = $props();
  const name = $derived(play.names[play.role]);

  $effect(() => announce(handover.title(name)));
</script>

<Page testid="handover" centred>
  <Headline emblem title={handover.title(name)} detail={handover.detail(partnerName(play))} />
  {#snippet footer()}
    <Button
      variant="primary"
      cue="turn"
      data-testid="ready"
      onclick={() => tell({ type: "ready" })}
    >
      {handover.take(name)}
    </Button>
  {/snippet}
</Page>
