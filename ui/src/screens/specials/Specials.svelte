<!-- @component What a pair have beside the shelf: tonight's game, the house and their journal. -->
<script lang="ts">
  import BookHeart from "@lucide/svelte/icons/book-heart";
  import Check from "@lucide/svelte/icons/check";
  import DoorClosed from "@lucide/svelte/icons/door-closed";
  import DoorOpen from "@lucide/svelte/icons/door-open";
  import MoonStar from "@lucide/svelte/icons/moon-star";
  import type { LucideIcon } from "@lucide/svelte";
  import type { Specials, State } from "../../backend/generated/protocol";
  import Option from "../../components/Option.svelte";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import { place } from "../place.svelte";
  import House from "./House.svelte";
  import Tonight from "./Tonight.svelte";

  let { app, specials }: { app: State; specials: Specials } = $props();

  const isWon = $derived(specials.daysWon.includes(specials.date));
  const kind = $derived(t("ui-tonight-kind", { engine: specials.engine }));
  const nextDoor = $derived(specials.doors.find(({ grade }) => !grade));
  const keysToGo = $derived(nextDoor ? nextDoor.keysNeeded - specials.keys : 0);
  const isWaiting = $derived(nextDoor !== undefined && keysToGo <= 0);
  const aboutTheHouse = $derived.by(() => {
    if (keysToGo > 0) return t("ui-house-keys-to-go", { n: keysToGo });
    return isWaiting ? t("ui-house-waiting") : t("ui-house-all-open");
  });

  function open(where: Partial<typeof place>) {
    feedback("tap");
    Object.assign(place, where);
  }
</script>

{#snippet face(Icon: LucideIcon, title: string, detail: string)}
  <Icon size={24} strokeWidth={1.75} aria-hidden="true" />
  <span><strong>{title}</strong> {detail}</span>
{/snippet}

<div class="specials">
  <div class="tonight">
    <Option
      icon={isWon ? Check : MoonStar}
      title={t("ui-tonight")}
      detail={isWon ? t("ui-tonight-done", { kind }) : t("ui-tonight-detail", { kind })}
      testid="open-tonight"
      onclick={() => (place.sheet = "tonight")}
    />
  </div>
  <button
    type="button"
    class={["pressable", { isWaiting }]}
    data-testid="open-house"
    onclick={() => open({ sheet: "house" })}
  >
    {@render face(keysToGo > 0 ? DoorClosed : DoorOpen, t("ui-house"), aboutTheHouse)}
  </button>
  {#if app.link.seating !== "browser"}
    <button
      type="button"
      class="pressable"
      data-testid="open-journal"
      onclick={() => open({ page: "journal" })}
    >
      {@render face(BookHeart, t("ui-common-journal"), t("ui-house-journal"))}
    </button>
  {/if}
</div>

{#if place.sheet === "tonight"}
  <Tonight {specials} library={app.library} />
{:else if place.sheet === "house"}
  <House {specials} library={app.library} />
{/if}

<style>
  .specials {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .tonight {
    display: flex;
    flex: 2 1 22rem;
  }
  button {
    display: flex;
    flex: 1 1 8.5rem;
    align-items: center;
    gap: var(--space-2);
    min-width: 0;
    padding: 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
    color: var(--accent-text);
    text-align: start;
  }
  .isWaiting {
    border-color: var(--accent);
    box-shadow: inset 0 0 18px color-mix(in srgb, var(--accent) 22%, transparent);
  }
  span {
    flex: 1;
    min-width: 0;
    color: var(--muted);
    font-size: var(--text-small);
    line-height: 1.2;
  }
  strong {
    display: block;
    color: var(--text);
    font: 700 1.0625rem/1.3 var(--font-heading);
  }
</style>
