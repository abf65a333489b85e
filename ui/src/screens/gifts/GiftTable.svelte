<!-- @component The top of the library, when there are gifts: those to accept or unwrap, and a reminder of one to give. -->
<script lang="ts">
  import Gift from "@lucide/svelte/icons/gift";
  import type { State } from "../../backend/generated/protocol";
  import { onOneDevice } from "../../backend/questions";
  import Option from "../../components/Option.svelte";
  import { t } from "../../words";
  import { openMaker, place } from "../place.svelte";
  import Present from "./Present.svelte";

  let { app }: { app: State } = $props();

  // A screen that the partner shares must not let on.
  const partner = $derived(onOneDevice(app.link) ? undefined : (app.link.partner ?? undefined));
  const presents = $derived.by(() => {
    const giftOf = (game: string) => app.library.find(({ id }) => id === game)?.gift;
    const offers = app.giftOffers ?? [];
    const wrapped = app.library.flatMap(({ id, gift }) =>
      gift?.isWrapped && !offers.some(({ game }) => game === id)
        ? { game: id, from: gift.from, gift, givenTo: gift.isByViewer ? partner : undefined }
        : [],
    );
    const offered = offers.map((offer) => ({ ...offer, offer, gift: giftOf(offer.game) }));
    return [...offered, ...wrapped];
  });
  const hidden = $derived(app.hiddenGifts ?? []);
  const { game: offered, to } = $derived(place.offered);

  $effect(() => {
    if (offered && (to !== partner || app.library.some(({ id }) => id === offered)))
      place.offered = { game: "", to: "" };
  });
</script>

{#if offered}<Present game={offered} from={app.me.name} givenTo={to} />{/if}
{#each presents as present (present.game)}<Present {...present} />{/each}
{#if partner && hidden.length > 0}
  <Option
    icon={Gift}
    title={t("ui-gift-to-give", { n: hidden.length })}
    detail={t("ui-gift-to-give-detail", { name: partner })}
    testid="gift-to-give"
    onclick={() => openMaker(hidden.length === 1 ? hidden[0] : "")}
  />
{/if}
