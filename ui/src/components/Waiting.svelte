<!-- @component Says what the player is waiting for, beside a small flame that soon burns still. -->
<script lang="ts">
  let { text }: { text: string } = $props();
</script>

<p role="status" data-testid="waiting"><span class="flame"></span>{text}</p>

<style>
  p {
    color: var(--muted);
    text-align: center;
    text-wrap: balance;
  }
  .flame {
    display: inline-block;
    width: 10px;
    height: 10px;
    margin-inline-end: 10px;
    border-radius: 0 60% 50% 60%;
    background: var(--accent-text);
    box-shadow: 0 0 10px var(--accent);
    rotate: 45deg;
    animation: flicker 1.6s steps(2) 12;
  }
  @keyframes flicker {
    50% {
      opacity: 0.4;
    }
  }
</style>
