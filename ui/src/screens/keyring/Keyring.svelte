<!-- @component The keyring: every key won, with whom and when, and the outlines of the rest. -->
<script lang="ts">
  import BookHeart from "@lucide/svelte/icons/book-heart";
  import type { Key, State } from "../../backend/generated/protocol";
  import { keysUnsaved } from "../../backend/questions";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import GetTheAppButton from "../settings/GetTheAppButton.svelte";
  import Cabinet from "./Cabinet.svelte";
  import { firstRings, hasKey, partnersOn, rings } from "./rings";

  let { app }: { app: State } = $props();

  /** Each key is a drawing, so a long keyring comes this many at a time. The built-in games fit in one go. */
  const HOOKS_AT_A_TIME = 120;
  const PARTNERS_AT_FIRST = 5;

  let partner = $state("");
  let room = $state(HOOKS_AT_A_TIME);
  let everyone = $state(false);
  let recalled = $state.raw<Key>();

  // A browser seat is shown its keys, but the journal is on the host.
  const hasJournal = $derived(app.link.seating !== "browser");

  const { keys, library } = $derived(app);
  const partners = $derived(partnersOn(keys));
  const offered = $derived(everyone ? partners : partners.slice(0, PARTNERS_AT_FIRST));
  const all = $derived(
    rings(
      keys.filter((key) => !partner || key.partner === partner),
      library,
    ),
  );
  const shown = $derived(firstRings(all, room));
  const hooks = $derived(all.flatMap((ring) => ring.hooks));
  const won = $derived(hooks.filter((hook) => hook.won).length);
</script>

<Page testid="keyring" title={t("ui-common-keyring")} onback={() => (place.page = "")} wide>
  <Headline
    title={t("ui-common-keys-won", { won, all: hooks.length })}
    detail={won === 0 ? t("ui-keyring-empty") : null}
  />
  <GetTheAppButton />
  {#if hasJournal && app.contacts.length > 0}
    <Button icon={BookHeart} data-testid="open-journal" onclick={() => (place.page = "journal")}>
      {t("ui-common-journal")}
    </Button>
  {/if}
  {#if keysUnsaved(app)}
    <p class="panel unsaved" data-testid="unsaved">{t("ui-keyring-unsaved")}</p>
  {/if}
  {#if library.some(({ gift }) => gift?.letter)}
    {#await import("../gifts") then { Letters }}<Letters cards={library} />{/await}
  {/if}
  {#if partners.length > 1}
    <div>
      <Choice
        label={t("ui-keyring-won-with")}
        options={["", ...offered].map((value) => ({
          value,
          label: value || t("ui-keyring-anyone"),
        }))}
        bind:value={partner}
        testid="won-with"
      />
      {#if offered.length < partners.length}
        <Button variant="quiet" onclick={() => (everyone = true)}>
          {t("ui-keyring-other-partners", { n: partners.length - offered.length })}
        </Button>
      {/if}
    </div>
  {/if}
  <Cabinet
    label={t("ui-keyring-won")}
    rings={shown.filter(hasKey)}
    onrecall={hasJournal ? (key) => (recalled = key) : undefined}
  />
  <Cabinet bare label={t("ui-keyring-to-win")} rings={shown.filter((ring) => !hasKey(ring))} />
  {#if shown.length < all.length}
    <Button data-testid="more-keys" onclick={() => (room += HOOKS_AT_A_TIME)}>
      {t("ui-keyring-more")}
    </Button>
  {/if}
</Page>

{#if recalled}
  {#await import("../journal") then { Memory }}
    <Memory {app} won={recalled} onclose={() => (recalled = undefined)} />
  {/await}
{/if}

<style>
  .unsaved {
    color: var(--bad);
  }
</style>
