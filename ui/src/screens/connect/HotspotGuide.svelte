<!-- @component The cure for Wi-Fi that keeps two devices apart, step by step. -->
<script lang="ts">
  import { hotspot } from "../../strings/connect";
</script>

<p class="muted">{hotspot.why}</p>
<ol class="plain stack">
  {#each hotspot.steps as { title, detail }, index (title)}
    <li>
      <span aria-hidden="true">{index + 1}</span>
      <div>
        <h3>{title}</h3>
        <p class="muted">{detail}</p>
      </div>
    </li>
  {/each}
</ol>
<h3 class="eyebrow">{hotspot.stillStuck}</h3>
<ul class="stack muted">
  {#each hotspot.checks as check (check)}<li>{check}</li>{/each}
</ul>

<style>
  ol {
    gap: var(--space-4);
  }
  ol li {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: var(--space-3);
  }
  span {
    display: grid;
    place-items: center;
    width: 36px;
    height: 36px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
    font-size: 18px;
    font-weight: 700;
  }
  li h3 {
    margin-block: 6px 2px;
    font-size: var(--text-large);
  }
  ul {
    gap: var(--space-1);
    padding-left: 1.2em;
  }
</style>
