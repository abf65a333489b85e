<!-- @component The Expert's booklet, with a tab for each module, the timer above and that module's instrument beside it. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { InstrumentPanel, Page } from "../../../backend/generated/defuse";
  import Tabs from "../../../components/Tabs.svelte";
  import { t } from "../../../words";
  import { MODULES } from "../modules";
  import type { Controls } from "../modules/module";
  import Dock from "./Dock.svelte";
  import { wordPages } from "./fromData";
  import { paginate } from "./fromMarkdown";
  import ManualPage from "./ManualPage.svelte";
  import { sectionsOf } from "./sections";

  interface Props {
    /** Markdown, for when there is no `data` that can be worded. */
    text: string;
    data?: Page[];
    code?: string;
    /** For an Expert who is new to it. */
    advice?: string;
    instruments?: InstrumentPanel[];
    controls: Controls;
    readout: Snippet;
  }

  let { text, data, code, advice, instruments = [], controls, readout }: Props = $props();

  const source = $derived(text);
  const pages = $derived((data && wordPages(data)) ?? paginate(source));
  const sections = $derived(sectionsOf(pages, instruments));
  const tabs = $derived(
    sections.map(({ page, panels: [panel] }, id) => ({
      id,
      label: panel ? MODULES[panel.kind].name() : page?.title || t("ui-defuse-manual-title"),
    })),
  );
  const keep = $derived(controls.keep);
  const open = $derived(keep<number>("page", 0));
  const number = $derived(open.value);
  const page = $derived(sections[number]?.page);
  const panels = $derived(sections[number]?.panels ?? []);
</script>

<div
  class={["booklet", instruments.length > 0 ? "wired" : { thick: tabs.length > 4 }]}
  data-testid="manual"
>
  {@render readout()}
  <Tabs
    label={t("ui-defuse-manual-pages")}
    {tabs}
    selected={number}
    onselect={(id) => (open.value = id)}
  >
    {#key number}
      {#if page}
        <ManualPage {page} {keep} advice={number === 0 && panels.length === 0 ? advice : undefined}>
          <span>{code ? t("ui-defuse-manual-code", { code }) : t("ui-defuse-manual-imprint")}</span>
          <span>{t("ui-defuse-manual-page", { page: number + 1, pages: tabs.length })}</span>
        </ManualPage>
      {/if}
      {#if panels.length > 0}<Dock {panels} {controls} />{/if}
    {/key}
  </Tabs>
</div>

<style>
  .booklet {
    display: flex;
    flex-direction: column;
    max-width: 42rem;
    height: 100%;
    min-height: 300px;
    margin: auto;
    padding: 2px min(8px, 1.3cqw) 8px;
  }
  .booklet :global {
    [role="tablist"] {
      flex-wrap: wrap;
      gap: 0 3px;
      max-height: 140px;
      margin: 8px 10px 0 14px;
      border: 0;
    }
    [role="tablist"] [role="tab"] {
      flex: 1 1 auto;
      padding: 0 6px;
      border-radius: 10px 10px 0 0;
      background: #c2b08a;
      box-shadow: inset 0 -7px 7px -6px #000a;
      color: var(--ink);
      /* Any larger, and a phone would break the names of its tabs. */
      font-size: min(0.9375rem, 5.2cqw);
      line-height: 1.1;
      outline-color: var(--ink);
      outline-offset: -5px;
    }
    [role="tablist"] [role="tab"][aria-selected="true"] {
      background: var(--paper);
      box-shadow: inset 0 5px 0 var(--primary);
    }
    [role="tabpanel"] {
      flex: 1;
      min-height: 0;
    }
  }
  .wired {
    min-height: 470px;
  }
  .wired :global {
    [role="tabpanel"] {
      display: flex;
      flex-direction: column;
      justify-content: end;
    }
    article {
      flex: 1 1 0;
      min-width: 0;
      height: auto;
      min-height: 64px;
    }
  }
  /* A short screen has room for one row of tabs. */
  @media (height < 700px) {
    .wired :global([role="tablist"]) {
      flex-wrap: nowrap;
      margin-right: 0;
    }
    .wired :global([role="tablist"] [role="tab"]) {
      flex: 1 0 auto;
    }
  }
  /* The instrument's plate already has the module's name. */
  @container (width < 660px) {
    .wired :global(article:has(+ .dock) h2) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .wired :global(article:has(+ .dock)) {
      padding-top: 0;
    }
  }
  @container (width >= 660px) {
    .wired {
      max-width: 60rem;
      min-height: 300px;
    }
    .wired :global([role="tabpanel"]) {
      flex-direction: row;
      gap: 16px;
    }
  }
  @container (width >= 1000px) {
    .booklet {
      max-width: 66rem;
    }
    .booklet > :global(.readout) {
      align-self: center;
      width: 26rem;
    }
  }
  @container (width < 620px) {
    .thick :global([role="tablist"] [role="tab"]) {
      flex-basis: 30%;
      padding: 0 2px;
    }
  }
</style>
