<!-- @component One wrapped gift on the table: who it is from, and what can be done with it now. -->
<script lang="ts">
  import { prefersReducedMotion } from "svelte/motion";
  import { run } from "../../backend/app.svelte";
  import type { GiftCard, GiftOffer } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Waiting from "../../components/Waiting.svelte";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import Parcel from "./Parcel.svelte";
  import { waitsFor } from "./waiting";

  interface Props {
    game: string;
    from: string;
    /** Set until this device has the gift. */
    offer?: GiftOffer;
    gift?: GiftCard;
    /** Whom the viewer has given it to, if they have screens of their own. */
    givenTo?: string;
  }

  let { game, from, offer, gift, givenTo }: Props = $props();

  const LID_MS = 650;
  let opening = $state(false);
  let now = $state(Date.now());
  const waits = $derived(gift ? waitsFor(gift, now) : []);

  // Some will be watching it at midnight.
  $effect(() => {
    const timer = setInterval(() => (now = Date.now()), 5000);
    return () => clearInterval(timer);
  });

  async function unwrap() {
    const id = game;
    opening = true;
    feedback("win");
    await new Promise((resolve) => setTimeout(resolve, prefersReducedMotion.current ? 0 : LID_MS));
    if (await run({ type: "unwrap", game: id })) place.game = id;
    opening = false;
  }
</script>

<section class="panel stack" data-testid="present">
  <Parcel {opening} />
  <h2>{givenTo ? t("ui-gift-for", { name: givenTo }) : t("ui-gift-from", { from })}</h2>
  {#if offer && offer.percent !== null}
    <progress max="100" value={offer.percent} aria-label={t("ui-gift-arriving")}></progress>
    <Waiting text={t("ui-gift-arriving")} />
  {:else if offer}
    <p class="muted">{t("ui-gift-offered", { changed: gift?.isWrapped === false })}</p>
    <Button
      variant="primary"
      data-testid="accept-gift"
      onclick={() => run({ type: "accept-gift", game })}
    >
      {t("ui-gift-accept")}
    </Button>
  {:else if givenTo && !gift}
    <Waiting text={t("ui-gift-awaits-accepting", { name: givenTo })} />
  {:else if waits.length > 0}
    <p class="muted" data-testid="gift-waits">{waits.join(" ")}</p>
  {:else}
    {#if givenTo}<Waiting text={t("ui-gift-awaits-unwrapping", { name: givenTo })} />{/if}
    <Button
      variant={givenTo ? "quiet" : "primary"}
      disabled={opening}
      data-testid="unwrap"
      onclick={unwrap}
    >
      {givenTo ? t("ui-gift-unwrap-for", { name: givenTo }) : t("ui-gift-unwrap")}
    </Button>
  {/if}
</section>

<style>
  section {
    width: min(100%, 30rem);
    margin-inline: auto;
    padding-top: var(--space-5);
    border-color: color-mix(in srgb, var(--accent) 50%, transparent);
    text-align: center;
    box-shadow: var(--shadow);
    animation: rise var(--slow) var(--spring);
  }
  h2 {
    font-size: var(--text-title);
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
</style>
