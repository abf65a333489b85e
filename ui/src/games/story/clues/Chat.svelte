<!-- @component Messages on a phone, a bubble to each line. -->
<script lang="ts">
  import Markdown from "../../../components/Markdown.svelte";
  import { messagesIn } from "./bodies";

  let { text }: { text: string } = $props();
</script>

<ol class="plain stack">
  {#each messagesIn(text) as message, index (index)}
    <li class={{ bubble: message.from, mine: message.mine }}>
      {#if message.from}<b><Markdown text={message.from} inline /></b>{/if}
      <Markdown text={message.text} inline headingLevel={4} />
    </li>
  {/each}
</ol>

<style>
  ol {
    gap: var(--space-2);
  }
  li {
    align-self: center;
    max-width: 88%;
    line-height: 1.3;
  }
  li:not(.bubble) {
    color: #48515c;
    text-align: center;
  }
  .bubble {
    align-self: start;
    padding: 7px 12px 9px;
    border-radius: 16px 16px 16px 4px;
    background: #fff;
    box-shadow: 0 1px 1px #0002;
  }
  .mine {
    align-self: end;
    border-radius: 16px 16px 4px;
    background: #cdeec4;
  }
  b {
    display: block;
    color: #1d5673;
    font-size: var(--text-small);
  }
</style>
