<!-- @component Who is on the pier. The Greeter faces the visitor in front; the Cashier only sees the last one go. -->
<script lang="ts">
  import type { View } from "../../backend/generated/till";
  import { t } from "../../words";
  import { character } from "./people/cast";
  import Party from "./people/Party.svelte";
  import Person from "./people/Person.svelte";
  import Pier from "./Pier.svelte";
  import Verdict from "./Verdict.svelte";

  interface Props {
    view: View;
    /** What to do, for a player who is new to the job. */
    lesson: string | null;
    /** The visitor has just been offered the wrong thing. */
    frowns: boolean;
  }

  let { view, lesson, frowns }: Props = $props();

  const visitor = $derived(view.window?.visitor);
  const last = $derived(view.receipts.at(-1));
  const served = $derived(view.receipts.length);

  // The Greeter has the next party to look at, so for them the news gives way to what that party says.
  let dismissed = $state(0);
  const hasWindow = $derived(Boolean(visitor));
  $effect(() => {
    const upTo = hasWindow ? served : 0;
    const timer = setTimeout(() => (dismissed = upTo), 3000);
    return () => clearTimeout(timer);
  });
</script>

<Pier sky={view.sky}>
  {#key visitor?.number ?? served}
    {#if visitor}
      <div class="people facing"><Party {visitor} {frowns} /></div>
      {#if !lesson && served <= dismissed}<p class="speech">
          {t("ui-till-quip", { character: character(visitor.look).name })}
        </p>{/if}
    {:else if last}
      <svg
        class="people leaving"
        viewBox="-60 -68 120 140"
        preserveAspectRatio="xMidYMax"
        aria-hidden="true"
      >
        <Person look={character(last.look)} mood={last.outcome} />
      </svg>
    {/if}
  {/key}
  <div class="news" role="status">
    {#if last && served > dismissed}
      <div><Verdict receipt={last} /></div>
    {:else if lesson && !frowns}
      <div class="lesson" data-testid="lesson">{lesson}</div>
    {/if}
  </div>
</Pier>

<style>
  .people {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
    animation: step-up var(--slow) var(--ease);
  }
  .leaving {
    height: min(88cqh, 50cqw);
  }
  .speech {
    position: absolute;
    bottom: calc(min(100cqh - 110px, 68cqw) + 4px);
    left: 50%;
    width: max-content;
    max-width: 88%;
    padding: var(--space-2) var(--space-4);
    border-radius: 18px;
    background: #fffdf6;
    color: var(--ink);
    font: italic 1.0625rem/1.25 var(--font-display);
    text-align: center;
    text-wrap: balance;
    translate: -50%;
    animation: rise var(--slow) 200ms var(--spring) backwards;
  }
  .speech::after {
    content: "";
    position: absolute;
    top: calc(100% - 1px);
    left: 62%;
    border: solid transparent;
    border-width: 12px 14px 0 0;
    border-top-color: #fffdf6;
  }
  .facing {
    height: min(100cqh - 110px, 68cqw);
  }
  .news {
    position: absolute;
    inset: clamp(4px, 100cqh - 260px, 48px) var(--space-3) auto;
    z-index: 1;
    max-width: 30rem;
    margin-inline: auto;
    --size: 34px;
  }
  .news div {
    padding: var(--space-1) var(--space-2) var(--space-1) var(--space-1);
    border-radius: 22px;
    background: var(--paper);
    color: var(--ink);
    box-shadow: var(--shadow);
    animation: rise var(--slow) var(--spring);
  }
  .news .lesson {
    padding: clamp(3px, 3cqh, 10px) var(--space-3);
    border-radius: var(--radius);
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }
  /* With no room for both, the face matters more than the joke. */
  @container (height < 13rem) {
    .speech {
      display: none;
    }
    .facing {
      height: 94cqh;
    }
  }
  @container (height < 7rem) {
    .lesson {
      font-size: var(--text-small);
    }
  }
  @keyframes step-up {
    from {
      opacity: 0;
      transform: translateX(40cqw);
    }
  }
</style>
