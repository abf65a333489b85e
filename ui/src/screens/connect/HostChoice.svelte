<!-- @component Asks whether the partner has the app, and opens the table to suit. -->
<script lang="ts">
  import Globe from "@lucide/svelte/icons/globe";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import Laptop from "@lucide/svelte/icons/laptop";
  import { run } from "../../backend/app.svelte";
  import Headline from "../../components/Headline.svelte";
  import Option from "../../components/Option.svelte";
  import Page from "../../components/Page.svelte";
  import { hostChoice as words } from "../../strings/connect";
  import { place } from "../place.svelte";

  function open(invite: typeof place.invite) {
    place.invite = invite;
    void run({ type: invite === "app" ? "host" : "invite-browser" });
  }
</script>

<Page testid="host-choice" title={words.title} onback={() => (place.page = "")} centred>
  <Headline emblem title={words.question} detail={words.detail} />
  <div class="stack">
    <Option
      icon={KeyRound}
      title={words.app}
      detail={words.appDetail}
      testid="host-app"
      onclick={() => open("app")}
    />
    <Option
      icon={Globe}
      title={words.browser}
      detail={words.browserDetail}
      testid="host-browser"
      onclick={() => open("browser")}
    />
    <Option
      icon={Laptop}
      title={words.both}
      detail={words.bothDetail}
      testid="host-both"
      onclick={() => run({ type: "invite-browser", both: true })}
    />
  </div>
</Page>
