// Starts the UI, in the app's window or in a browser seat.
import "./styles/index.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { IS_IN_THE_APP, connect } from "./backend/app.svelte";
import { followBrowserBack, goBack } from "./kit/back";
import { loadLazyScreens } from "./screens/loadScreens.svelte";

Object.assign(window, { twoKeysBack: goBack });
// A browser never shows home, and must have its screens before it can lose its host.
if (IS_IN_THE_APP) start();
else void loadLazyScreens().then(start);

function start() {
  if (!IS_IN_THE_APP) followBrowserBack();
  connect();
  mount(App, { target: document.body });
}
