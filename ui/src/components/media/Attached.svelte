<!-- @component The photo and the recording of a clue, an ending or a letter. -->
<script lang="ts">
  import type { Media } from "../../backend/generated/protocol";
  import Photo from "./Photo.svelte";
  import VoiceNote from "./VoiceNote.svelte";
  import Zoomable from "./Zoomable.svelte";

  let { attached = [], title }: { attached?: Media[]; title: string } = $props();
</script>

{#each attached as media, index (index)}
  {#if media.mime.startsWith("image/")}
    <Zoomable {title} detail={media.description}><Photo photo={media} /></Zoomable>
  {:else}
    <VoiceNote recording={media} />
  {/if}
{/each}
