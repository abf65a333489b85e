// Every kind of module. A kind that Rust has and this lacks is a type error.
import type { Kind } from "../../../backend/generated/defuse";
import button from "./button";
import keypad from "./keypad";
import type { BombModule } from "./module";
import morse from "./morse";
import passwords from "./passwords";
import sayItBack from "./sayItBack";
import wires from "./wires";

/** In the order that the options offer them. */
export const MODULES: { [K in Kind]: BombModule<K> } = {
  wires,
  button,
  keypad,
  passwords,
  morse,
  sayItBack,
};

export const KINDS = Object.keys(MODULES) as [Kind, ...Kind[]];
