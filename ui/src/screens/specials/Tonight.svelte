<!-- @component The game of the host's date, over a calendar of those played. -->
<script lang="ts">
  import type { Card, Specials } from "../../backend/generated/protocol";
  import Button from "../../components/Button.svelte";
  import Cover from "../../components/Cover.svelte";
  import Sheet from "../../components/Sheet.svelte";
  import { formatDay } from "../../kit/dates";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import { begin, underWay } from "./begin";
  import Calendar from "./Calendar.svelte";

  let { specials, library }: { specials: Specials; library: Card[] } = $props();

  const { date, engine, tonight, daysWon } = $derived(specials);
  const isWon = $derived(daysWon.includes(date));
  const action = $derived.by(() => {
    if (underWay(library, tonight)) return t("ui-house-go-on");
    return isWon ? t("ui-tonight-again") : t("ui-tonight-play");
  });
</script>

<div style:--cover-height="16vh">
  <Sheet
    title={t("ui-tonight-kind", { engine })}
    onclose={() => (place.sheet = "")}
    testid="tonight"
  >
    {#snippet banner()}<Cover {engine} game="default" ratio={3} />{/snippet}
    <div>
      <p class="eyebrow">{formatDay(date, { weekday: "long", day: "numeric", month: "long" })}</p>
      <p class="muted">{isWon ? t("ui-tonight-about-done") : t("ui-tonight-about")}</p>
    </div>
    <Calendar {specials} />
    {#snippet footer()}
      <Button
        variant={isWon ? "secondary" : "primary"}
        data-testid="play-tonight"
        onclick={() => begin(library, tonight, { type: "tonight" })}
      >
        {action}
      </Button>
    {/snippet}
  </Sheet>
</div>
