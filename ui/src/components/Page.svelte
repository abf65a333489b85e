<!-- @component A whole screen: a bar, a scrolling column, and the main action held in thumb reach. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { takeFocus } from "../kit/focus";
  import { t } from "../words";
  import Button from "./Button.svelte";

  /** Two names can be far longer than any title of ours. */
  const LONG_TITLE = 24;

  interface Props {
    testid: string;
    /** Without a title there is no bar, and the content brings the heading. */
    title?: string;
    onback?: () => void;
    wide?: boolean;
    centred?: boolean;
    /** For a launch: no fading in, and no glow, which is slow to paint without a graphics card. */
    instant?: boolean;
    actions?: Snippet;
    footer?: Snippet;
    children: Snippet;
  }

  let { testid, title, onback, wide, centred, instant, actions, footer, children }: Props =
    $props();
</script>

<div class={["page", { wide, centred, instant }]} data-testid={testid}>
  {#if title !== undefined}
    <div class="bar">
      {#if onback}
        <Button
          variant="quiet"
          icon={ArrowLeft}
          label={t("ui-common-back")}
          onclick={onback}
          aria-keyshortcuts="Escape"
          data-back
          data-testid="back"
        />
      {/if}
      <h1 class={{ long: title.length > LONG_TITLE }}>{title}</h1>
      {@render actions?.()}
    </div>
  {/if}
  <div class="scroll" tabindex="-1" {@attach takeFocus}>
    <div class="column stack">{@render children()}</div>
    {#if footer}<div class="footer stack">{@render footer()}</div>{/if}
  </div>
</div>

<style>
  .page {
    --narrow: max(var(--space-4), 50cqw - 17rem);
    --inset: var(--narrow);
    display: flex;
    flex: 1;
    flex-direction: column;
    min-height: 0;
    container: page / size;
    background: radial-gradient(
      110% 50% at 50% 0,
      color-mix(in srgb, var(--raised) 90%, transparent),
      transparent
    );
  }
  .wide {
    --inset: max(var(--space-4), 50cqw - 34rem);
  }
  .bar {
    display: flex;
    align-items: center;
    gap: var(--space-1);
    min-height: 60px;
    padding-inline: calc(var(--inset) - var(--space-2));
  }
  h1 {
    flex: 1;
    min-width: 0;
    font-size: min(var(--text-title), 8cqw);
  }
  h1.long {
    display: -webkit-box;
    overflow: hidden;
    font-size: min(1.125rem, 6cqw);
    line-height: 1.25;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  h1:first-child {
    padding-inline-start: var(--space-2);
  }
  .scroll {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    overflow: hidden auto;
    overscroll-behavior: contain;
    scroll-padding-block: var(--space-2);
  }
  /* A control that the keyboard reaches must not stop under the footer. */
  .scroll:has(.footer) .column :global(*) {
    scroll-margin-bottom: 120px;
  }
  .column {
    flex: 1 0 auto;
    gap: var(--space-5);
    padding: var(--space-2) var(--inset) var(--space-5);
    container-type: inline-size;
    animation: rise var(--slow) var(--ease);
  }
  /* Chromium can keep a height that it measured too soon, and would squeeze whatever hides its overflow. */
  .column > :global(*) {
    flex-shrink: 0;
  }
  .instant {
    background: none;
  }
  .instant .column {
    animation: none;
  }
  .centred .column {
    justify-content: center;
    text-align: center;
  }
  .footer {
    position: sticky;
    bottom: 0;
    z-index: 5;
    gap: var(--space-2);
    padding: var(--space-5) var(--narrow) var(--space-4);
    background: linear-gradient(transparent, var(--bg) var(--space-4));
  }
  /* With large text or a keyboard up there is no room to pin anything. */
  @container page (height < 26em) {
    .footer {
      position: static;
    }
  }
  /* A desktop has no thumb to reach with, so the action follows the content. */
  @container page (width > 720px) {
    .centred .scroll::before,
    .centred .scroll::after {
      content: "";
      flex: 1;
    }
    .column {
      flex: none;
    }
  }
</style>
