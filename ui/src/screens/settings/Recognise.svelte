<!-- @component Asks before merging the partner at the table with an earlier one. -->
<script lang="ts">
  import { run } from "../../backend/app.svelte";
  import type { Player } from "../../backend/generated/protocol";
  import Confirm from "../../components/Confirm.svelte";
  import { settings as words } from "../../strings/home";

  let { guest, earlier, onclose }: { guest: string; earlier: Player; onclose: () => void } =
    $props();
</script>

<Confirm
  question={words.recogniseQuestion(guest, earlier.name)}
  consequence={words.recogniseConsequence}
  action={words.recogniseAction}
  onconfirm={() => run({ type: "recognise", player: earlier.id })}
  {onclose}
/>
