<!-- @component This device's settings: name, language, sound, text size, internet play and partners. -->
<script lang="ts">
  import FilePlus from "@lucide/svelte/icons/file-plus";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Smartphone from "@lucide/svelte/icons/smartphone";
  import UserRoundPen from "@lucide/svelte/icons/user-round-pen";
  import { untrack } from "svelte";
  import languages from "virtual:languages";
  import { run, send } from "../../backend/app.svelte";
  import type { State } from "../../backend/generated/protocol";
  import { ownsLibrary } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import TextField from "../../components/TextField.svelte";
  import { feedback } from "../../kit/feedback";
  import { toast } from "../../kit/messages.svelte";
  import { t, wordRefusal } from "../../words";
  import { currentLanguage } from "../../words/language.svelte";
  import { NAME_FIELD } from "../home/nameField";
  import { place } from "../place.svelte";
  import InternetPlay from "./InternetPlay.svelte";
  import Licences from "./Licences.svelte";
  import Partners from "./Partners.svelte";

  let { app }: { app: State } = $props();

  let name = $state(untrack(() => app.me.name));
  let reading = $state(false);
  let problem = $state<string>();
  const renamed = $derived(name.trim() !== "" && name.trim() !== app.me.name);

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    const refused = await send({ type: "name", name: name.trim() });
    problem = refused ? wordRefusal(refused) : undefined;
    if (!problem) toast(t("ui-settings-saved"));
  }

  /** A name that was typed is kept, with or without Save. */
  function leaveFor(next: Partial<typeof place>) {
    if (renamed) void run({ type: "name", name: name.trim() });
    Object.assign(place, { sheet: "" }, next);
  }

  async function setSound(sound: boolean) {
    if (await run({ type: "settings", sound })) feedback("good");
  }
</script>

<Sheet title={t("ui-common-settings")} onclose={() => leaveFor({})} testid="settings">
  <form class="stack" onsubmit={rename}>
    <TextField
      {...NAME_FIELD}
      label={t("ui-common-your-name")}
      bind:value={name}
      {problem}
      data-testid="name-input"
    />
    {#if renamed}
      <Button type="submit" variant="primary" data-testid="name-submit">
        {t("ui-settings-save")}
      </Button>
    {/if}
  </form>
  <Choice
    label={t("ui-language")}
    options={languages.map(({ tag, name }) => ({ value: tag, label: name }))}
    value={app.settings.language ?? currentLanguage()?.tag ?? "en"}
    onchange={(language) => run({ type: "settings", language })}
    testid="language"
  />
  <Choice
    label={t("ui-settings-sound")}
    options={[
      { value: false, label: t("ui-settings-off") },
      { value: true, label: t("ui-settings-on") },
    ]}
    value={app.settings.sound}
    onchange={setSound}
    testid="sound"
  />
  <Choice
    label={t("ui-settings-text-size")}
    options={[100, 125, 150, 200].map((value) => ({
      value,
      label: t("ui-settings-percent", { n: value }),
    }))}
    value={app.settings.textPercent}
    onchange={(textPercent) => run({ type: "settings", textPercent })}
    testid="text"
  />
  {#if app.link.internet !== "unavailable"}<InternetPlay {app} />{/if}
  {#if app.partners.length > 0}<Partners partners={app.partners} link={app.link} />{/if}
  {#if app.link.seating !== "browser" && !app.play}
    <Button
      icon={KeyRound}
      data-testid="open-move-keys"
      onclick={() => leaveFor({ sheet: "move-keys" })}
    >
      {t("ui-move-keys-title")}
    </Button>
  {/if}
  {#if app.link.seating === "browser"}
    <Button
      icon={Smartphone}
      data-testid="open-get-the-app"
      onclick={() => leaveFor({ sheet: "get-the-app" })}
    >
      {t("ui-get-title")}
    </Button>
  {/if}
  {#if app.link.seating === "none"}
    <Button
      icon={UserRoundPen}
      data-testid="settings-new-player"
      onclick={() => leaveFor({ sheet: "new-player" })}
    >
      {t("ui-new-player-open")}
    </Button>
  {/if}
  {#if ownsLibrary(app.link) && !app.play}
    <Button
      icon={FilePlus}
      data-testid="settings-add-game"
      onclick={() => leaveFor({ page: "add-game" })}
    >
      {t("ui-common-add-game")}
    </Button>
  {/if}
  <Button variant="quiet" data-testid="open-licences" onclick={() => (reading = true)}>
    {t("ui-settings-licences")}
  </Button>
</Sheet>

{#if reading}<Licences onclose={() => (reading = false)} />{/if}
