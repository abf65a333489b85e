<!-- @component One index card on the case board. -->
<script lang="ts">
  import type { Suspect } from "../../backend/generated/story";
  import Markdown from "../../components/Markdown.svelte";
  import { feedback } from "../../kit/feedback";
  import { t } from "../../words";
  import { getDesk, type Verdict } from "./desk.svelte";

  let { suspect }: { suspect: Suspect } = $props();

  const desk = getDesk();
  const verdict = $derived(desk.verdicts[suspect.id]);
  const initials = $derived.by(() => {
    const letters = suspect.name.split(/\s+/).flatMap((word) => word.match(/^\p{L}/u) ?? []);
    return [letters[0], letters.slice(1).at(-1)].join("").toUpperCase();
  });

  function mark(chosen: Verdict) {
    desk.verdicts[suspect.id] = verdict === chosen ? null : chosen;
    feedback("tap");
  }
</script>

{#snippet toggle(own: Verdict, label: string)}
  <button
    type="button"
    class="pressable"
    aria-pressed={verdict === own}
    aria-label={t("ui-story-desk-mark-label", { mark: label, name: suspect.name })}
    data-testid="{own}-{suspect.id}"
    onclick={() => mark(own)}
  >
    {label}
  </button>
{/snippet}

<li class={["stack", { circled: verdict === "circled", crossed: verdict === "crossed" }]}>
  <div class="who">
    <span class="portrait" aria-hidden="true">{initials}</span>
    <div class="name">
      <h3>{suspect.name}</h3>
      <p>{suspect.role}</p>
    </div>
  </div>
  <Markdown text={suspect.description} headingLevel={4} />
  <div class="marks">
    {@render toggle("circled", t("ui-story-desk-circle"))}
    {@render toggle("crossed", t("ui-story-desk-cross-off"))}
  </div>
</li>

<style>
  li {
    --focus: var(--ink);
    --pen: #a3231b;
    position: relative;
    gap: var(--space-2);
    padding: var(--space-4) var(--space-4) var(--space-1);
    background: var(--paper);
    color: var(--ink);
    box-shadow: 0 3px 6px #0007;
    rotate: -0.7deg;
  }
  li:nth-child(even) {
    rotate: 0.6deg;
  }
  li::before {
    content: "";
    position: absolute;
    inset: -7px auto auto calc(50% - 8px);
    padding: 8px;
    border-radius: 50%;
    background: radial-gradient(circle at 35% 30%, #ff9c8f, var(--pen) 60%);
    box-shadow: 1px 3px 3px #0007;
  }
  .who {
    display: flex;
    align-items: center;
    gap: var(--space-3);
  }
  .name {
    min-width: 0;
  }
  .portrait {
    display: grid;
    flex: none;
    place-items: center;
    width: 52px;
    height: 52px;
    border-radius: 50%;
    background: var(--primary);
    color: var(--on-primary);
    font: 700 20px var(--font-heading);
  }
  .circled .portrait {
    outline: 4px double var(--pen);
    outline-offset: 3px;
  }
  .crossed {
    background: var(--paper-shade);
  }
  .crossed .portrait {
    filter: grayscale(1);
  }
  .crossed h3 {
    text-decoration: line-through 3px var(--pen);
  }
  .name p {
    color: var(--ink-muted);
    font-family: var(--font-typewriter);
  }
  .marks {
    display: flex;
    border-top: 1px dashed #0004;
  }
  button {
    flex: 1;
    min-height: 46px;
    color: var(--ink-muted);
    font: 1.4rem / 1 var(--font-hand);
  }
  [aria-pressed="true"] {
    color: var(--pen);
    text-decoration: underline wavy 1.5px;
    text-underline-offset: 4px;
  }
</style>
