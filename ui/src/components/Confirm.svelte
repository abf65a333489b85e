<!-- @component Asks before something that cannot be undone. -->
<script lang="ts">
  import { t } from "../words";
  import Button from "./Button.svelte";
  import Sheet from "./Sheet.svelte";

  interface Props {
    question: string;
    consequence: string;
    action: string;
    onconfirm: () => void;
    onclose: () => void;
  }

  let { question, consequence, action, onconfirm, onclose }: Props = $props();

  function confirm() {
    onconfirm();
    onclose();
  }
</script>

<Sheet title={question} {onclose} testid="confirm-sheet">
  <p>{consequence}</p>
  {#snippet footer()}
    <Button variant="danger" onclick={confirm} data-testid="confirm">{action}</Button>
    <Button variant="quiet" onclick={onclose}>{t("ui-common-cancel")}</Button>
  {/snippet}
</Sheet>
