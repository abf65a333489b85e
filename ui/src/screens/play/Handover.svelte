<!-- @component The cover that hides both halves while one device changes hands. -->
<script lang="ts">
  import type { Play } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { announce } from "../../kit/messages.svelte";
  import { partnerName } from "../../kit/roles";
  import { t } from "../../words";
  import type { RunCommand } from "./seat";

  let { play, runCommand }: { play: Play; runCommand: RunCommand } = $props();
  const name = $derived(play.names[play.role]);

  $effect(() => announce(t("ui-handover-title", { name })));
</script>

<Page testid="handover" centred>
  <Headline
    emblem
    title={t("ui-handover-title", { name })}
    detail={t("ui-handover-detail", { other: partnerName(play) })}
  />
  {#snippet footer()}
    <Button
      variant="primary"
      cue="turn"
      data-testid="ready"
      onclick={() => runCommand({ type: "ready" })}
    >
      {t("ui-handover-take", { name })}
    </Button>
  {/snippet}
</Page>
