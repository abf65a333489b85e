// Starts the UI, in the app's window, in a browser seat or as the web app.
import "./styles/index.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { connect } from "./backend/app.svelte";
import { IS_BROWSER_SEAT, IS_IN_THE_APP } from "./backend/platform";
import { followBrowserBack, goBack } from "./kit/back";
import { loadLazyScreens } from "./screens/loadScreens.svelte";

Object.assign(window, { twoKeysBack: goBack });
// A browser seat never shows home, and must have its screens before it can lose its host.
if (IS_BROWSER_SEAT) void loadLazyScreens().then(start);
else start();

function start() {
  connect();
  if (!IS_IN_THE_APP) followBrowserBack();
  mount(App, { target: document.body });
}
