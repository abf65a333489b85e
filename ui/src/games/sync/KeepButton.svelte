<!-- @component Keeps a prompt and both answers for the pair's journal, or lets it go again. -->
<script lang="ts">
  import Bookmark from "@lucide/svelte/icons/bookmark";
  import BookmarkCheck from "@lucide/svelte/icons/bookmark-check";
  import type { Play } from "../../backend/generated/protocol";
  import type { Action } from "../../backend/generated/sync";
  import Button from "../../components/Button.svelte";
  import { t } from "../../words";

  interface Props {
    play: Play;
    /** Which of the round's prompts, from 1. */
    number: number;
    /** Missing from a host that would refuse the move. */
    kept: boolean | undefined;
    send: (move: Action) => void;
    /** In a list it is round, and its name says which prompt it is for. */
    inList?: boolean;
  }

  let { play, number, kept, send, inList = false }: Props = $props();
  const shared = $derived({
    icon: kept ? BookmarkCheck : Bookmark,
    "aria-pressed": kept,
    "data-testid": "keep",
    onclick: () => send({ type: "keep", number, kept: !kept }),
  });
</script>

{#if kept !== undefined && !play.unlinked && !play.practice}
  {#if inList}
    <Button variant="quiet" label={t("ui-sync-keep-number", { number })} {...shared} />
  {:else}
    <Button variant="quiet" {...shared}>{t("ui-sync-keep")}</Button>
  {/if}
{/if}
