<!-- @component The endless and practice games of the engines that have them. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Card, Role } from "../../backend/generated/protocol";
  import Sheet from "../../components/Sheet.svelte";
  import type { SetupExports } from "../../games/engine";
  import { loadEngine, type AnyEngine } from "../../games/registry";
  import { themed } from "../../kit/theme";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import GameTile from "./GameTile.svelte";
  import { NO_FILTERS, filterAndSort } from "./order";
  import RoleChoice from "./RoleChoice.svelte";
  import Shelf from "./Shelf.svelte";

  let { library, alone }: { library: Card[]; alone: boolean } = $props();

  let role = $state<Role>("A");
  let setup = $state.raw<SetupExports | null>(null);
  let loaded = $state.raw<Record<string, AnyEngine>>({});

  // Each engine's gentlest built-in game lends its colours and its names for the roles.
  const firstGames = $derived(
    filterAndSort(library, NO_FILTERS)
      .filter(({ added }) => !added)
      .filter((card, index, all) => all.findIndex((one) => one.engine === card.engine) === index),
  );
  const entries = $derived(
    firstGames.flatMap((card) => {
      const { Setup, setupCard } = loaded[card.engine] ?? {};
      if (!Setup || (place.engine && place.engine !== card.engine)) return [];
      return {
        card,
        Setup,
        about: setupCard?.() ?? {
          title: t("ui-library-engine", { engine: card.engine }),
          tagline: "",
          roles: undefined,
        },
      };
    }),
  );

  // Loading the engines here also means that a board is ready the moment that its game starts.
  $effect(() => {
    for (const { engine } of firstGames) {
      loadEngine(engine).then(
        (ui) => (loaded = { ...loaded, [engine]: ui }),
        () => undefined,
      );
    }
  });
</script>

{#if entries.length > 0}
  <section class="stack">
    <h2 class="eyebrow">{t("ui-library-endless")}</h2>
    <Shelf>
      {#each entries as { card, about } (card.engine)}
        <GameTile
          {card}
          endless={about}
          testid="setup-{card.engine}"
          onclick={() => (place.setup = card.engine)}
        />
      {/each}
    </Shelf>
    {#each entries as { card, about, Setup } (card.engine)}
      {#if card.engine === place.setup}
        <div class="sheet" {@attach themed(card.theme)}>
          <Sheet
            title={about.title}
            onclose={() => (place.setup = "")}
            footer={setup?.footer}
            testid="setup-sheet"
          >
            <p class="muted">{about.tagline}</p>
            {#if !alone}<RoleChoice roles={about.roles ?? card.roles} bind:role />{/if}
            <Setup
              bind:this={setup}
              start={(options) => run({ type: "generate", engine: card.engine, options, role })}
            />
          </Sheet>
        </div>
      {/if}
    {/each}
  </section>
{/if}

<style>
  .sheet {
    display: contents;
  }
</style>
