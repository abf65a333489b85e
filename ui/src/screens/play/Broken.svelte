<!-- @component Stands in for a board that could not be loaded or drawn. -->
<script lang="ts">
  import Button from "../../components/Button.svelte";
  import Headline from "../../components/Headline.svelte";
  import Page from "../../components/Page.svelte";
  import { trouble } from "../../strings/play";
</script>

<Page testid="broken" centred>
  <Headline title={trouble.title} detail={trouble.detail} />
  <Button variant="primary" onclick={() => location.reload()}>{trouble.reload}</Button>
</Page>
