<!-- @component The options of an endless run, or of practice with one module. -->
<script lang="ts">
  import type { Options } from "../../backend/generated/defuse";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import { choices } from "../../components/choices";
  import { formatClock } from "../../kit/clock";
  import { t } from "../../words";
  import type { SetupProps } from "../engine";
  import { hasNoLink } from "../noLink";
  import Kinds from "./Kinds.svelte";
  import { KINDS, MODULES } from "./modules";
  import { FIRST_KINDS, liveKindsIn, offerName, widestPool } from "./offer";

  let { start }: SetupProps<Options> = $props();
  export { footer };

  const MODES = ["endless", "custom", "practice"] as const;
  const id = $props.id();

  let mode = $state<(typeof MODES)[number]>("endless");
  let difficulty = $state(2);
  let custom = $state({
    modules: KINDS.filter((kind) => MODULES[kind].isBasic),
    count: 3,
    timeSeconds: 300,
    strikes: 3,
  });
  let practice = $state(KINDS[0]);
  let code = $state("");

  const widest = $derived(widestPool());
  const liveKinds = $derived(liveKindsIn(widest));
  let wantsLive = $state(true);
  const pool = $derived(wantsLive ? widest : "firstSix");

  function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    // An older host refuses an option that it does not know.
    const endless = widest === "firstSix" ? { difficulty } : { difficulty, pool };
    start({
      ...{ endless, custom: $state.snapshot(custom), practice: { practice } }[mode],
      code,
    });
  }
</script>

<form id="{id}-form" class="stack" {onsubmit}>
  <Choice
    label={t("ui-defuse-setup-mode")}
    options={choices(MODES, (mode) => t("ui-defuse-setup-mode-name", { mode }))}
    bind:value={mode}
    testid="mode"
  />
  {#if mode === "endless"}
    <Choice
      label={t("ui-defuse-setup-difficulty")}
      options={choices([1, 2, 3, 4, 5])}
      bind:value={difficulty}
      testid="difficulty"
    />
    <p class="muted" aria-live="polite">
      {pool === "firstSix"
        ? t("ui-defuse-setup-difficulty-about", { difficulty })
        : t("ui-defuse-setup-difficulty-about-live", { difficulty })}
    </p>
    {#if widest !== "firstSix"}
      <Choice
        label={t("ui-defuse-setup-modules")}
        options={choices([true, false], (isLive) =>
          t("ui-defuse-setup-pool", { pool: isLive ? widest : "firstSix" }),
        )}
        bind:value={wantsLive}
        testid="live"
      />
      <p class="muted" aria-live="polite">{t("ui-defuse-setup-pool-about", { pool })}</p>
    {/if}
  {:else if mode === "custom"}
    <Kinds label={t("ui-defuse-setup-modules")} kinds={FIRST_KINDS} bind:chosen={custom.modules} />
    {#if liveKinds.length > 0}
      <Kinds label={t("ui-defuse-setup-live")} kinds={liveKinds} bind:chosen={custom.modules} />
    {/if}
    <Choice
      label={t("ui-defuse-setup-count")}
      options={choices([1, 2, 3, 4, 6, 8])}
      bind:value={custom.count}
      testid="count"
    />
    <Choice
      label={t("ui-defuse-setup-time")}
      options={choices([90, 180, 300, 420, 600], (seconds) => formatClock(seconds * 1000))}
      bind:value={custom.timeSeconds}
      testid="time"
    />
    <Choice
      label={t("ui-defuse-setup-strikes")}
      options={choices([1, 2, 3, 5])}
      bind:value={custom.strikes}
      testid="strikes"
    />
  {:else}
    <Choice
      label={t("ui-defuse-setup-module")}
      options={choices(FIRST_KINDS, offerName)}
      bind:value={practice}
      testid="practice"
    />
    {#if liveKinds.length > 0}
      <Choice
        label={t("ui-defuse-setup-live")}
        options={choices(liveKinds, offerName)}
        bind:value={practice}
        testid="practice"
      />
    {/if}
    <p class="muted">{t("ui-defuse-setup-untimed")}</p>
  {/if}
  {#if widest === "oneScreen" && mode !== "endless"}
    <p class="muted">{t("ui-defuse-setup-left-out")}</p>
  {/if}
  {#if hasNoLink()}
    <p class="muted">{t("ui-defuse-setup-no-link")}</p>
  {:else}
    <label class="eyebrow" for={id}>{t("ui-defuse-setup-code")}</label>
    <input
      {id}
      class="field"
      bind:value={code}
      placeholder={t("ui-defuse-setup-new-manual")}
      maxlength="20"
      autocomplete="off"
      autocapitalize="characters"
      autocorrect="off"
      spellcheck="false"
      enterkeyhint="go"
      data-testid="manual-code"
    />
  {/if}
</form>

{#snippet footer()}
  <Button
    type="submit"
    form="{id}-form"
    variant="primary"
    wide
    data-testid="start-setup"
    disabled={mode === "custom" && custom.modules.length === 0}
  >
    {t("ui-defuse-setup-start")}
  </Button>
{/snippet}

<style>
  form {
    --gap: var(--space-4);
  }
  p,
  input {
    margin-top: calc(-1 * var(--space-2));
  }
  input {
    font-size: 1rem;
  }
</style>
