<!-- @component The working part of whichever kind of lock this is. -->
<script lang="ts">
  import type { LockView } from "../../../backend/generated/story";
  import Markdown from "../../../components/Markdown.svelte";
  import Reorder from "../../../components/Reorder.svelte";
  import { t } from "../../../words";
  import { hasNoLink } from "../../noLink";
  import Dials from "./Dials.svelte";
  import { spoken } from "./entries";
  import Halves from "./Halves.svelte";
  import Options from "./Options.svelte";
  import Padlock from "./Padlock.svelte";
  import Typed from "./Typed.svelte";

  interface Props {
    lock: LockView;
    entry: string[];
    partner: string;
    onchange: (entry: string[]) => void;
  }

  let { lock, entry, partner, onchange }: Props = $props();

  const input = $derived(lock.input);
  const setPart = (part: number) => (value: string) =>
    onchange(entry.map((old, index) => (index === part ? value : old)));
  const pick = (part: number) => ({
    partner,
    chosen: entry[part],
    theirs: lock.theirs?.[part],
    onchoose: setPart(part),
  });
  const typed = $derived({ text: entry[0] ?? "", oninput: setPart(0) });
</script>

{#if lock.format && input.type !== "text" && input.type !== "code"}
  <p class="muted">{lock.format}</p>
{/if}
{#if input.type === "choice"}
  <Options label={t("ui-story-lock-answer")} options={input.options} {...pick(0)} />
{:else if input.type === "accusation"}
  {#each input.questions as question, part (question.id)}
    <Options label={question.label} options={question.options} {...pick(part)} />
  {/each}
{:else if input.type === "order"}
  <Reorder order={entry} labelOf={(id) => spoken(input, [id])} {onchange} />
{:else}
  <Padlock misses={lock.missCount} keyhole={input.type !== "split"}>
    {#if input.type === "dial"}
      <Dials dials={input.dials} {entry} {onchange} />
    {:else if input.type === "split"}
      <div class="own"><Markdown text={input.prompt} headingLevel={3} /></div>
      <Typed
        label={t("ui-story-lock-your-half")}
        format={input.format}
        numeric={input.numeric}
        {...typed}
      />
      {#if hasNoLink()}
        <Typed
          label={t("ui-story-lock-their-half", { partner })}
          format={t("ui-story-lock-ask-aloud")}
          text={entry[1] ?? ""}
          testid="their-half"
          oninput={setPart(1)}
        />
      {:else}
        <Halves {lock} {partner} />
      {/if}
    {:else if input.type === "code"}
      <Typed
        label={t("ui-story-lock-answer")}
        format={lock.format}
        code
        numeric={input.numeric}
        {...typed}
      />
    {:else}
      <Typed label={t("ui-story-lock-answer")} format={lock.format} {...typed} />
    {/if}
  </Padlock>
{/if}

<style>
  .own {
    padding-inline: var(--space-2);
    font: 700 var(--text-large) / 1.25 var(--font-heading);
    font-variant-numeric: lining-nums;
  }
  p,
  .own {
    text-align: center;
  }
</style>
