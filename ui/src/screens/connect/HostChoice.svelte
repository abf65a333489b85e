<!-- @component Asks whether the partner has the app, and opens the table to suit. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Laptop from "@lucide/svelte/icons/laptop";
  import { run } from "../../backend/app.svelte";
  import Headline from "../../components/Headline.svelte";
  import Option from "../../components/Option.svelte";
  import Page from "../../components/Page.svelte";
  import { t } from "../../words";
  import { place } from "../place.svelte";

  function open(invite: typeof place.invite) {
    place.invite = invite;
    void run({ type: invite === "app" ? "host" : "invite-browser" });
  }
</script>

<Page
  testid="host-choice"
  title={t("ui-host-choice-title")}
  onback={() => (place.page = "")}
  centred
>
  <Headline emblem title={t("ui-host-choice-question")} detail={t("ui-host-choice-detail")} />
  <div class="stack">
    <Option
      icon={KeyRound}
      title={t("ui-host-choice-app")}
      detail={t("ui-host-choice-app-detail")}
      testid="host-app"
      onclick={() => open("app")}
    />
    <Option
      icon={Globe}
      title={t("ui-host-choice-browser")}
      detail={t("ui-host-choice-browser-detail")}
      testid="host-browser"
      onclick={() => open("browser")}
    />
    <Option
      icon={Laptop}
      title={t("ui-host-choice-both")}
      detail={t("ui-host-choice-both-detail")}
      testid="host-both"
      onclick={() => run({ type: "invite-browser", both: true })}
    />
  </div>
</Page>
