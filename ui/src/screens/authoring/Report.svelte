<!-- @component What the check of a game file found: each problem's place, cause and fix. -->
<script lang="ts">
  import type { Import } from "../../backend/generated/protocol";
  import { t } from "../../words";

  let { result }: { result: Import } = $props();

  const { file, game, diagnostics } = $derived(result);
  const errors = $derived(diagnostics.filter(({ severity }) => severity === "error").length);
</script>

<!-- A diagnostic puts what it quotes from the file between backticks. -->
{#snippet quoted(text: string)}
  {#each text.split(/`([^`]+)`/) as part, index (index)}
    {#if index % 2}<code>{part}</code>{:else}{part}{/if}
  {/each}
{/snippet}

<section class="stack" data-testid="import-report" data-added={game !== null}>
  <div role="status">
    <h2 class={{ refused: game === null }}>
      {game ? t("ui-add-game-added", { file }) : t("ui-add-game-refused", { file })}
    </h2>
    <p class="muted">
      {diagnostics.length > 0
        ? t("ui-add-game-tally", { errors, warnings: diagnostics.length - errors })
        : t("ui-add-game-no-problems")}
    </p>
  </div>
  <ul class="plain stack">
    {#each diagnostics as { severity, line, column, message, fix }, index (index)}
      <li class={["panel", severity]} data-testid="diagnostic">
        <p class="eyebrow">
          {t("ui-add-game-severity", { severity })} · {t("ui-add-game-place", { line, column })}
        </p>
        <p>{@render quoted(message)}</p>
        {#if fix}<p class="muted">
            <strong>{t("ui-add-game-fix")}</strong>
            {@render quoted(fix)}
          </p>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  h2 {
    color: var(--good);
    font-size: var(--text-large);
  }
  .refused,
  .error .eyebrow {
    color: var(--bad);
  }
  li {
    border-inline-start: 4px solid var(--accent-text);
  }
  .error {
    border-left-color: var(--bad);
  }
  code {
    padding-inline: 3px;
    border-radius: 4px;
    background: var(--raised);
    color: var(--text);
    font-family: var(--font-mono);
    font-variant-ligatures: none;
  }
  li p + p {
    margin-top: var(--space-1);
  }
</style>
