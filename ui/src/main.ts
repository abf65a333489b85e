// Starts the UI, in the app's window or in a browser seat.
import "./styles/index.css";
import { mount } from "svelte";
import App from "./App.svelte";
import { connect } from "./backend/app.svelte";
import { goBack } from "./kit/back";

Object.assign(window, { twoKeysBack: goBack });
mount(App, { target: document.body });
void connect();
