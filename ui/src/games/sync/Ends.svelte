<!-- @component The two ends of a line or a dial. -->
<script lang="ts">
  let { ends }: { ends: string[] } = $props();
</script>

<p><span>{ends[0]}</span><span>{ends[1]}</span></p>

<style>
  p {
    margin-bottom: var(--space-1);
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-5);
    font-weight: 700;
    line-height: 1.2;
    text-align: left;
  }
  p :last-child {
    text-align: right;
  }
</style>
