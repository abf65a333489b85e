// Shows a board with a sample Play and no backend: `npm run dev`, then /preview/?<file>/<export>.
// Samples are `Partial<Play>` exports of ./samples/<file>.ts. None of this is in the build.
import { mount } from "svelte";
import type { Play } from "../src/backend/generated/protocol";
import { HOUSE_THEME } from "../src/kit/theme";
import "../src/styles/index.css";
import Preview from "./Preview.svelte";

const samples = import.meta.glob<Record<string, Partial<Play>>>("./samples/*.ts");
const [file = "", name = ""] = location.search.slice(1).split("/");
const sample = (await samples[`./samples/${file}.ts`]?.())?.[name];
if (!sample) throw new Error(`No export "${name}" in preview/samples/${file}.ts`);

const play: Play = {
  game: "sample",
  engine: file,
  title: "Sample game",
  theme: HOUSE_THEME,
  roles: { A: { name: "Role A", blurb: "" }, B: { name: "Role B", blurb: "" } },
  intro: "",
  role: "A",
  names: { A: "Sam", B: "Alex" },
  phase: "playing",
  pause: null,
  stage: 1,
  stageCount: 3,
  stageInfo: { title: "Sample stage", brief: "", keyName: "Sample Key" },
  nextStage: null,
  attempt: 1,
  deal: 1,
  ready: { A: false, B: false },
  clock: { elapsedMs: 0, remainingMs: 180_000, rate: 1, running: true },
  view: {},
  scratch: {},
  award: null,
  streak: null,
  practice: false,
  solo: false,
  canSwap: false,
  partnerAway: false,
  ...sample,
};

mount(Preview, { target: document.body, props: { play } });
