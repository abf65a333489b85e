<!-- @component Picks the setting and difficulty of a dealt mystery. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import type { Options } from "../../backend/generated/story";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import { choices } from "../../components/choices";
  import Cover from "../../components/Cover.svelte";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import type { SetupProps } from "../engine";

  let { start }: SetupProps<Options> = $props();
  export { footer };

  const SETTINGS = ["manor", "club", "moon", "village"] as const;
  /** By difficulty, as a case's own header has them. */
  const MINUTES = [6, 12, 17, 23, 30];

  const name = $props.id();
  let setting = $state<(typeof SETTINGS)[number]>("manor");
  let difficulty = $state(1);
</script>

<div class="stack">
  <Choice
    label={t("ui-story-mystery-difficulty")}
    options={choices([1, 2, 3, 4, 5])}
    bind:value={difficulty}
    testid="case-difficulty"
  />
  <p aria-live="polite" data-testid="case-length">
    <strong>{t("ui-story-mystery-minutes", { minutes: MINUTES[difficulty - 1] ?? 0 })}</strong>
    <span class="muted">{t("ui-story-mystery-difficulty-about", { difficulty })}</span>
  </p>
  <fieldset>
    <legend class="eyebrow">{t("ui-story-mystery-setting")}</legend>
    <div class="boxes">
      {#each SETTINGS as id (id)}
        <label class={["pressable", { chosen: id === setting }]}>
          <Cover engine="story" game="case-{id}" />
          <strong>{t("ui-story-mystery-setting-name", { setting: id })}</strong>
          {#if id === setting}<span class="tick"><Check size={18} aria-hidden="true" /></span>{/if}
          <input
            class="covering"
            type="radio"
            {name}
            value={id}
            bind:group={setting}
            data-testid="case-setting-{id}"
            onchange={() => feedback("tap")}
          />
        </label>
      {/each}
    </div>
  </fieldset>
  <p class="muted" aria-live="polite">{t("ui-story-mystery-setting-about", { setting })}</p>
</div>

{#snippet footer()}
  <Button
    variant="primary"
    wide
    data-testid="start-setup"
    onclick={() => start({ setting, difficulty })}
  >
    {t("ui-story-mystery-start")}
  </Button>
{/snippet}

<style>
  legend {
    margin-bottom: var(--space-2);
  }
  .boxes {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-3);
  }
  label {
    position: relative;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  /* The cover is clipped by itself, so that the focus ring is not. */
  label > :global(:first-child) {
    border-radius: calc(var(--radius) - 1px) calc(var(--radius) - 1px) 0 0;
  }
  label strong {
    display: block;
    padding: var(--space-2) 10px 10px;
    font: 700 1rem / 1.2 var(--font-heading);
  }
  .chosen {
    border-color: var(--accent-text);
    background: var(--raised);
    box-shadow: 0 0 0 2px var(--accent-text);
  }
  .tick {
    position: absolute;
    top: 6px;
    inset-inline-end: 6px;
    display: grid;
    place-items: center;
    width: 26px;
    height: 26px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  p {
    min-height: 2.9em;
  }
</style>
