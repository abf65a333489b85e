<!-- @component A note taped on for a newcomer: what to say, and what to do. -->
<script lang="ts">
  import MessageCircle from "@lucide/svelte/icons/message-circle-more";

  let { text }: { text: string } = $props();
</script>

<p data-testid="advice">
  <MessageCircle size={20} aria-hidden="true" />{text}
</p>

<style>
  p {
    position: relative;
    margin-block: 2px 4px;
    padding: 9px 10px 8px;
    border-radius: 2px 2px 14px / 2px 2px 5px;
    background: #fbe88c;
    box-shadow: 0 2px 5px #0007;
    color: var(--ink);
    font-size: 1rem;
    line-height: 1.3;
    rotate: -0.6deg;
  }
  /* The sticky tape. */
  p::before {
    content: "";
    position: absolute;
    inset: -7px calc(50% - 30px) auto;
    height: 13px;
    background: #fff8;
    box-shadow: 0 1px 2px #0004;
    rotate: 2deg;
  }
  p > :global(svg) {
    margin-right: 6px;
    color: #a01b12;
    vertical-align: -4px;
  }
</style>
