// Who comes to the window, and who comes with them.
import type { Strings } from "../../../words/generated";
import type { Part } from "./parts";

export interface Look {
  skin: string;
  hair: string;
  coat: string;
  /** Drawn behind the body. */
  behind: Part[];
  /** Drawn over the head and body. */
  wears: Part[];
}

export type Character = Look & { name: Strings["ui-till-quip"][0]["character"] };

/** The character that a visitor's `look` stands for. */
export function character(look: number): Character {
  const [name, skin, hair, coat, wears, behind = []] = pick(CAST, look);
  return { name, skin, hair, coat, wears, behind };
}

/** One of a visitor's party, by their place in it. */
export function companion(look: number, place: number, isChild: boolean): Look {
  const [wears, behind] = pick(isChild ? CHILDREN : ADULTS, look + place);
  return {
    skin: isChild && place !== 1 ? pick(CAST, look)[1] : pick(SKINS, look + 2 * place + 1),
    hair: pick([BLACK, BROWN, GINGER, BLACK, BLOND], look + 3 * place),
    coat: pick(COATS, 2 * look + place + (isChild ? 3 : 0)),
    wears,
    behind,
  };
}

type Some<Item> = readonly [Item, ...Item[]];

const pick = <Item>(items: Some<Item>, index: number) => items[index % items.length] ?? items[0];

const SKINS = ["#f8d5b8", "#e9b48a", "#c98d5e", "#a2683f", "#80502f"] as const;
const [PALE, TAN, OLIVE, UMBER, DEEP] = SKINS;
const [BLACK, BROWN, GINGER, BLOND, GREY] = ["#2f2530", "#65402a", "#cf6a2c", "#ecc466", "#e6e3e6"];
const COATS = [
  "#e9793f",
  "#3f9d78",
  "#d9578a",
  "#4a7fd0",
  "#e9b93c",
  "#8b67c4",
  "#2fa3b3",
] as const;

const CAST: Some<[Character["name"], string, string, string, Part[], Part[]?]> = [
  ["captain", TAN, GREY, "#243a66", ["buttons", "beard", "peakedCap"]],
  ["gran", UMBER, GREY, "#a878c4", ["pearls", "parting", "glasses"], ["bun"]],
  ["punk", PALE, "#ee3f95", "#37323f", ["mohawk", "hoops"]],
  ["star", OLIVE, BLACK, "#d6453a", ["pearls", "shades", "sunhat"], ["long"]],
  ["perch", PALE, GINGER, "#3f9d78", ["shirt", "gull"], ["cloud"]],
  ["bride", DEEP, BLACK, "#fff3e6", ["crop", "flowers"], ["veil", "bun"]],
  ["diver", TAN, "#1f3946", "#1f3946", ["crop", "mask"]],
  ["banker", OLIVE, BLACK, "#565b70", ["shirt", "tie", "moustache", "bowler"]],
  ["angler", PALE, GINGER, "#f2b93b", ["beard", "souwester"]],
  ["sunbather", "#f58f7c", BROWN, "#f58f7c", ["vest", "zinc", "hanky"]],
  ["birder", TAN, BROWN, "#66803f", ["binoculars", "glasses", "bobbleHat"], ["bob"]],
  ["painter", PALE, BLACK, "#2b4b8c", ["stripes", "parting", "beret"], ["bob"]],
  ["pirate", UMBER, BLACK, "#b5332c", ["stripes", "patch", "hoops", "tricorn"], ["long"]],
  ["seer", OLIVE, "#8d8794", "#1f8a86", ["headscarf", "hoops"], ["long"]],
  ["dancer", DEEP, BLACK, "#f0892f", ["crop", "headphones"], ["afro"]],
  ["conjuror", TAN, BROWN, "#54307a", ["shirt", "bowTie", "moustache", "topHat"]],
  ["swimmer", PALE, GREY, "#e2568c", ["towel", "swimCap"]],
  ["chef", UMBER, BLACK, "#f4efe6", ["buttons", "moustache", "toque"]],
];

const ADULTS: Some<[Part[], Part[]]> = [
  [["parting"], ["long"]],
  [["crop", "glasses"], []],
  [["parting", "shades"], ["bob"]],
  [["crop", "beard"], []],
  [["stripes", "crop"], ["bun"]],
];

const CHILDREN: Some<[Part[], Part[]]> = [
  [["parting"], ["bunches", "balloon"]],
  [["crop", "iceCream"], []],
  [["stripes", "crop"], ["afro"]],
  [["parting", "glasses"], ["bob"]],
];
