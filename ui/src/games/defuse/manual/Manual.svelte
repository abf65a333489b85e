<!-- @component The Expert's booklet, with a tab for each module and the timer pinned above. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { Page } from "../../../backend/generated/defuse";
  import Tabs from "../../../components/Tabs.svelte";
  import { t } from "../../../words";
  import type { Keep } from "../../kept.svelte";
  import { wordPages } from "./fromData";
  import { paginate } from "./fromMarkdown";
  import ManualPage from "./ManualPage.svelte";

  interface Props {
    /** Markdown, for when there is no `data` that can be worded. */
    text: string;
    data?: Page[];
    code?: string;
    /** For an Expert who is new to it. */
    advice?: string;
    keep: Keep;
    readout: Snippet;
  }

  let { text, data, code, advice, keep, readout }: Props = $props();

  const source = $derived(text);
  const pages = $derived((data && wordPages(data)) ?? paginate(source));
  const tabs = $derived(
    pages.map(({ title }, id) => ({ id, label: title || t("ui-defuse-manual-title") })),
  );
  const open = $derived(keep<number>("page", 0));
  const number = $derived(open.value);
  const page = $derived(pages[number]);
</script>

<div class={["booklet", { thick: pages.length > 4 }]} data-testid="manual">
  {@render readout()}
  <Tabs
    label={t("ui-defuse-manual-pages")}
    {tabs}
    selected={number}
    onselect={(id) => (open.value = id)}
  >
    {#key number}
      {#if page}
        <ManualPage {page} {keep} advice={number === 0 ? advice : undefined}>
          <span>{code ? t("ui-defuse-manual-code", { code }) : t("ui-defuse-manual-imprint")}</span>
          <span>{t("ui-defuse-manual-page", { page: number + 1, pages: pages.length })}</span>
        </ManualPage>
      {/if}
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
