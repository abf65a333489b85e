<!-- @component Turns internet play on or off, and names another relay. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { run, send } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import { isOverTheInternet } from "../../backend/questions";
  import { IS_WEB_APP } from "../../backend/platform";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import TextField from "../../components/TextField.svelte";
  import { toast } from "../../kit/messages.svelte";
  import { t, wordRefusal } from "../../words";

  let { app }: { app: State } = $props();

  let relay = $state(untrack(() => app.relay ?? ""));
  let isNaming = $state(untrack(() => app.relay !== null));
  let problem = $state<string>();
  const isInUse = $derived(isOverTheInternet(app.link));

  async function saveRelay(event: SubmitEvent) {
    event.preventDefault();
    const refused = await send({ type: "settings", relay });
    problem = refused ? wordRefusal(refused) : undefined;
    if (problem) return;
    relay = app.relay ?? "";
    toast(t("ui-internet-relay-saved", { isNamed: relay !== "" }));
  }
</script>

<div class="stack internet">
  <Choice
    label={t("ui-internet-title")}
    options={[
      { value: false, label: t("ui-settings-off") },
      { value: true, label: t("ui-settings-on") },
    ]}
    value={app.settings.internet}
    onchange={(internet) => run({ type: "settings", internet: internet === true })}
    testid="internet"
  />
  {#if app.settings.internet === null}
    <p data-testid="internet-undecided">{t("ui-internet-undecided")}</p>
  {/if}
  <p class="muted">{t("ui-internet-consent")}</p>
  {#if isInUse}
    <p class="muted">{IS_WEB_APP ? t("ui-web-in-use") : t("ui-internet-in-use")}</p>
  {:else if isNaming}
    <form class="stack" onsubmit={saveRelay}>
      <TextField
        label={t("ui-internet-relay")}
        bind:value={relay}
        {problem}
        inputmode="url"
        autocapitalize="none"
        data-testid="relay-input"
        oninput={() => (problem = undefined)}
      />
      <p class="muted">{t("ui-internet-relay-hint")}</p>
      {#if relay.trim() !== (app.relay ?? "")}
        <Button type="submit" variant="primary" data-testid="relay-submit">
          {t("ui-settings-save")}
        </Button>
      {/if}
    </form>
  {:else if app.settings.internet}
    <Button variant="quiet" data-testid="name-relay" onclick={() => (isNaming = true)}>
      {t("ui-internet-other-relay")}
    </Button>
  {/if}
</div>

<style>
  .internet,
  form {
    gap: var(--space-2);
  }
  p {
    font-size: var(--text-small);
  }
</style>
