<!-- @component First run: asks for a name and nothing else. -->
<script lang="ts">
  import { send } from "../../backend/app.svelte";
  import type { Link } from "../../backend/generated/protocol";
  import { invitation } from "../../backend/invitation.svelte";
  import Button from "../../components/Button.svelte";
  import Page from "../../components/Page.svelte";
  import TextField from "../../components/TextField.svelte";
  import { focusField } from "../../kit/focus";
  import { readStored, store } from "../../kit/storage";
  import { t, wordRefusal } from "../../words";
  import Elsewhere from "./Elsewhere.svelte";
  import Masthead from "./Masthead.svelte";
  import { NAME_FIELD } from "./nameField";

  let { link }: { link: Link } = $props();

  // A browser is a new player at each invitation, so it offers the name that it used last.
  let name = $state(readStored("localStorage", "last", { name: "" }).name);
  let problem = $state<string>();

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    if (link.seating === "browser") store("localStorage", "last", { name });
    const refused = await send({ type: "name", name: name.trim() });
    problem = refused ? wordRefusal(refused) : undefined;
  }
</script>

<Page testid="name-screen" centred wide instant>
  <Masthead>
    <form class="stack" {onsubmit}>
      {#if link.partner}<p>{t("ui-name-invited", { partner: link.partner })}</p>{/if}
      {#if invitation.code}<p data-testid="invited">{t("ui-web-invited")}</p>{/if}
      <TextField
        {...NAME_FIELD}
        label={t("ui-name-question")}
        bind:value={name}
        {problem}
        autocomplete="given-name"
        data-testid="name-input"
        {@attach focusField}
      />
      <Button type="submit" variant="primary" disabled={!name.trim()} data-testid="name-submit">
        {t("ui-name-submit")}
      </Button>
      {#if invitation.code}<Elsewhere code={invitation.code} />{/if}
    </form>
  </Masthead>
</Page>
