<!-- @component The cure for Wi-Fi that keeps two devices apart, step by step. -->
<script lang="ts">
  import { t } from "../../words";
</script>

<p class="muted">{t("ui-hotspot-why")}</p>
<ol class="plain stack">
  {#each [1, 2, 3] as step (step)}
    <li>
      <span aria-hidden="true">{step}</span>
      <div>
        <h3>{t("ui-hotspot-step", { step })}</h3>
        <p class="muted">{t("ui-hotspot-step-detail", { step })}</p>
      </div>
    </li>
  {/each}
</ol>
<h3 class="eyebrow">{t("ui-hotspot-still-stuck")}</h3>
<ul class="stack muted">
  {#each [1, 2, 3, 4, 5] as check (check)}<li>{t("ui-hotspot-check", { check })}</li>{/each}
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
    padding-inline-start: 1.2em;
  }
</style>
