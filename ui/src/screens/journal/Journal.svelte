<!-- @component A pair's evenings, the latest first. -->
<script lang="ts">
  import { untrack } from "svelte";
  import { find } from "../../backend/app.svelte";
  import type { Evening, Key, State } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Choice from "../../components/Choice.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import EveningPage from "./EveningPage.svelte";
  import Memory from "./Memory.svelte";

  let { app }: { app: State } = $props();

  const EVENINGS_AT_A_TIME = 12;
  const PARTNERS_AT_FIRST = 5;

  let player = $state(untrack(() => app.link.partnerId ?? app.contacts[0]?.player.id ?? ""));
  let evenings = $state.raw<Evening[]>();
  let room = $state(EVENINGS_AT_A_TIME);
  let everyone = $state(false);
  let recalled = $state.raw<Key>();

  const { contacts, keys } = $derived(app);
  const offered = $derived(everyone ? contacts : contacts.slice(0, PARTNERS_AT_FIRST));

  // A partner who sits down can bring evenings that this device has not had.
  $effect(() => {
    void keys;
    const asked = player;
    untrack(() => find({ type: "read-journal", player: asked }, "journal")).then(
      ({ found = [] }) => asked === player && (evenings = found),
    );
  });
</script>

<Page testid="journal" title={t("ui-common-journal")} onback={() => (place.page = "")}>
  {#if contacts.length > 1}
    <div>
      <Choice
        label={t("ui-journal-with")}
        options={offered.map(({ player }) => ({ value: player.id, label: player.name }))}
        bind:value={player}
        testid="journal-with"
      />
      {#if offered.length < contacts.length}
        <Button variant="quiet" onclick={() => (everyone = true)}>
          {t("ui-keyring-other-partners", { n: contacts.length - offered.length })}
        </Button>
      {/if}
    </div>
  {/if}
  {#if evenings?.[0]}
    <Headline
      title={t("ui-journal-count", { n: evenings.length, partner: evenings[0].partner ?? "" })}
    />
    {#each evenings.slice(0, room) as evening (evening.date)}
      <EveningPage {app} {evening} onrecall={(key) => (recalled = key)} />
    {/each}
    {#if room < evenings.length}
      <Button data-testid="earlier-evenings" onclick={() => (room += EVENINGS_AT_A_TIME)}>
        {t("ui-journal-earlier")}
      </Button>
    {/if}
  {:else if evenings}
    <Headline emblem title={t("ui-journal-empty")} detail={t("ui-journal-empty-detail")} />
  {/if}
</Page>

{#if recalled}<Memory {app} won={recalled} onclose={() => (recalled = undefined)} />{/if}
