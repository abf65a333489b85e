<!-- @component Offers a pair who have no keys yet the game to begin with, one tap from its briefing. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Card } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Cover from "../../components/Cover.svelte";
  import { themed } from "../../kit/theme";
  import { t } from "../../words";
  import { place } from "../place.svelte";

  let { card }: { card: Card } = $props();
</script>

<section {@attach themed(card.theme)} data-testid="first-game">
  <div class="cover"><Cover engine={card.engine} game={card.id} ratio={2} /></div>
  <div class="stack">
    <p class="eyebrow">{t("ui-first-game-lead", { minutes: card.estimatedMinutes })}</p>
    <h2>{card.title}</h2>
    <p class="muted">{card.tagline} {t("ui-first-game-teaches")}</p>
    <div class="actions">
      <Button
        variant="primary"
        data-testid="start-first-game"
        onclick={() => run({ type: "start", game: card.id })}
      >
        {t("ui-first-game-start")}
      </Button>
      <Button variant="quiet" data-testid="game-{card.id}" onclick={() => (place.game = card.id)}>
        {t("ui-first-game-roles")}
      </Button>
    </div>
  </div>
</section>

<style>
  section {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    align-items: center;
    overflow: hidden;
    border: 1px solid color-mix(in srgb, var(--accent) 50%, transparent);
    border-radius: var(--radius);
    background: var(--surface);
    box-shadow: var(--shadow);
  }
  .cover {
    --cover-height: max(20vh, 22cqw);
    display: grid;
    align-self: stretch;
  }
  .cover > :global(*) {
    min-height: 100%;
  }
  .stack {
    gap: var(--space-1);
    padding: var(--space-4) clamp(var(--space-4), 3cqw, var(--space-6));
  }
  h2 {
    font-size: min(var(--text-display), 1rem + 2.8cqw);
  }
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-3);
  }
  .actions > :global(*) {
    flex: auto;
  }
</style>
