<!-- @component A stage about to be played: its title, its brief, and the outline of its key. -->
<script lang="ts">
  import type { Play, StageInfo } from "../../backend/generated/protocol";
  import Key from "../../components/key/Key.svelte";
  import Markdown from "../../components/Markdown.svelte";
  import { t, wordMessage } from "../../words";

  let { play, stage, info }: { play: Play; stage: number; info: StageInfo } = $props();
  const { engine, stageCount: stages } = $derived(play);
  const brief = $derived(wordMessage(info.briefText, info.brief));
  const keyName = $derived(play.practice ? null : info.keyName);
</script>

<section class="panel stack" data-testid="stage-card">
  <div class="head">
    <div>
      {#if stages !== 1}
        <p class="eyebrow">
          {stages === null
            ? t("ui-common-stage", { engine, stage })
            : t("ui-common-stage-of", { engine, stage, stages })}
        </p>
      {/if}
      <h2>{wordMessage(info.titleText, info.title)}</h2>
      {#if keyName}<p class="muted">{t("ui-briefing-to-win", { key: keyName })}</p>{/if}
    </div>
    {#if keyName}<Key
        game={play.game}
        name={keyName}
        originalName={info.originalKeyName}
        grade={null}
        length={70}
      />{/if}
  </div>
  {#if brief}<Markdown text={brief} headingLevel={3} />{/if}
</section>

<style>
  section {
    text-align: start;
  }
  .head {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
  }
  h2 {
    margin-block: 2px;
    font-size: 1.3125rem;
  }
</style>
