<!-- @component The story's people, pinned to a cork board, for a player to circle or cross off. -->
<script lang="ts">
  import type { Suspect } from "../../backend/generated/story";
  import { t } from "../../words";
  import Person from "./Person.svelte";

  let { title, suspects }: { title: string; suspects: Suspect[] } = $props();
</script>

<div class="stack">
  <h2>{title}</h2>
  <ul class="plain stack">
    {#each suspects as suspect (suspect.id)}<Person {suspect} />{/each}
  </ul>
  <p class="muted">{t("ui-story-desk-marks-are-private")}</p>
</div>

<style>
  ul {
    gap: 20px;
    padding: 20px 10px;
    border: 6px solid #3f2a18;
    border-radius: 6px;
    background:
      radial-gradient(#0003 1px, #0000 1.5px) 0 0 / 7px 9px,
      radial-gradient(#fff2 1px, #0000 1.5px) 3px 2px / 11px 7px,
      #8a623a;
    box-shadow: inset 0 2px 12px #0008;
  }
  p {
    text-align: center;
  }
</style>
