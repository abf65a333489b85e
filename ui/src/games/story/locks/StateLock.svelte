<!-- @component A lock that takes no answer, since the chapter's props open it. -->
<script lang="ts">
  import type { LockView } from "../../../backend/generated/story";
  import Markdown from "../../../components/Markdown.svelte";
  import { t } from "../../../words";
  import Padlock from "./Padlock.svelte";

  let { lock }: { lock: LockView } = $props();
</script>

<div class="stack" data-testid="lock" data-input="state">
  <Padlock misses={0} />
  <div class="story-prompt"><Markdown text={lock.prompt} /></div>
  {#if lock.format}<p class="muted">{lock.format}</p>{/if}
  <p class="muted">{t("ui-story-props-opens-itself")}</p>
</div>

<style>
  p {
    text-align: center;
    text-wrap: balance;
  }
</style>
