// Every kind of module. A kind that Rust has and this lacks is a type error.
import type { Kind } from "../../../backend/generated/defuse";
import boiler from "./boiler";
import button from "./button";
import claw from "./claw";
import keypad from "./keypad";
import type { BombModule } from "./module";
import morse from "./morse";
import passwords from "./passwords";
import sayItBack from "./sayItBack";
import scales from "./scales";
import scope from "./scope";
import sonar from "./sonar";
import twinLocks from "./twinLocks";
import wires from "./wires";

/** In the order that the options offer them. */
export const MODULES: { [K in Kind]: BombModule<K> } = {
  wires,
  button,
  keypad,
  passwords,
  morse,
  sayItBack,
  scope,
  scales,
  claw,
  sonar,
  boiler,
  twinLocks,
};

export const KINDS = Object.keys(MODULES) as [Kind, ...Kind[]];

/** Whether the Expert has controls for it, which takes a link. */
export const isLive = (kind: Kind): boolean => MODULES[kind].Instrument !== undefined;

/** For drawing a panel of any kind. TypeScript cannot see that the panel and the module are of one kind. */
export const moduleOf = (kind: Kind) => MODULES[kind] as unknown as BombModule<Kind>;
