// The labyrinth's words.
import type { Direction, Mirror, Outcome, Passage, Scenery } from "../backend/generated/labyrinth";
import { isolating } from "../kit/direction";
import { count } from "./common";

const walls: Record<Scenery, string> = {
  stone: "wall",
  hedge: "hedge",
  water: "wall",
  glass: "mirror",
};
const caveIns: Record<Scenery, string> = {
  stone: "cave-in",
  hedge: "fallen tree",
  water: "cave-in",
  glass: "broken glass",
};

export const labyrinth = isolating({
  directions: {
    north: "North",
    east: "East",
    south: "South",
    west: "West",
    forward: "Forward",
    right: "Right",
    back: "Back",
    left: "Left",
  } satisfies Record<Direction, string>,
  initials: ["N", "E", "S", "W"],
  passage: (passage: Passage, scenery: Scenery) =>
    ({
      wall: walls[scenery],
      rubble: caveIns[scenery],
      open: "open",
      gate: "one-way gate",
      barred: "shut gate",
    })[passage],

  pad: "Take a step",
  lanternsLit: (lit: number, all: number) => `${lit} of ${count(all, "lantern")} lit`,
  oilLeft: (steps: number) => `Oil for ${count(steps, "step")}`,
  trapsSprung: (sprung: number, most: number | null) =>
    most === null
      ? `${count(sprung, "trap")} sprung`
      : `${sprung} of ${count(most, "trap")} sprung`,
  lantern: "Lantern",
  gateway: "In a gateway",
  goal: (lanterns: number) =>
    lanterns > 0 ? `Light ${count(lanterns, "lantern")}, then find the exit.` : "Find the exit.",
  howToMove: (keyboard: boolean) =>
    keyboard ? "The arrow keys take a step." : "Swipe, or use the pad.",
  walked: (direction: string, steps: number) => `${direction}, ${count(steps, "step")}.`,
  straightOn: (steps: number) => `${count(steps, "step")} in a straight line.`,
  turned: (direction: string) => `${direction}, 1 step. That way is now forward.`,
  litOne: (left: number) => `The lantern catches. ${left} to go.`,
  litAll: (partner: string) => `That was the last lantern. Ask ${partner} for the exit.`,
  trapped: (relative: boolean) =>
    `A trap! You are back at the start${relative ? ", facing as you first did" : ""}.`,
  news: (what: string, partner: string) => `${what} ${partner}’s map does not show it.`,
  caveInAt: (scenery: Scenery, direction: string) => `${direction}: ${caveIns[scenery]}.`,
  blocked: (direction: string, what: string) => `${direction}: ${what}. No way through.`,

  map: "Map. The arrow keys move your marker, and Space pencils its tile.",
  mirrored: {
    none: "",
    horizontal: "Mirrored left to right",
    vertical: "Mirrored top to bottom",
  } satisfies Record<Mirror, string>,
  rose: (top: string, right: string) => `${top} is at the top, and ${right} is on the right.`,
  tools: "Map tools",
  marker: "Marker",
  pencil: "Pencil",
  markerHint: (partner: string, relative: boolean) =>
    `Tap where ${partner} is.${relative ? " Tap again to turn." : ""}`,
  keysHint: "Arrows move the marker, and Space pencils its tile.",
  pencilHint: "Drag to draw. Tap to mark a tile.",
  undo: "Undo",
  erase: "Rub out the pencil",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",
  legend: "Legend",
  tiles: {
    lantern: "lantern",
    exit: "exit",
    trap: "trap",
    gate: "one-way gate",
    start: "start",
    floor: "floor",
  },
  onPage: ["up", "right", "down", "left"],
  place: (row: number, column: number, what: string) => `Row ${row}, column ${column}: ${what}.`,
  waysOut: (ways: string[]) => `Open ${ways.join(", ")}.`,
  marks: { maybe: "Question mark", cross: "Crossed out", lit: "Marked as lit" },
  unmarked: "Mark removed",

  outcomes: {
    escaped: "The way you went",
    "out-of-oil": "The lamp ran dry",
    "out-of-time": "Time ran out",
    trapped: "One trap too many",
  } satisfies Record<Outcome, string>,
  trueMap: (steps: number) => `The true map, with your route of ${count(steps, "step")}`,
  unmirrored: "This is the maze the right way round.",
  steps: "Steps",
  fewest: "Fewest possible",
  lanterns: "Lanterns",
  traps: "Traps",
  forGold: (steps: number) => `Gold takes no traps and at most ${steps} steps.`,

  endless: {
    title: "Endless Labyrinth",
    tagline: "A new maze every time. How many can you escape in a row?",
    difficulty: "Difficulty",
    start: "Light the lamp",
    levels: [
      { name: "The Long Garden", about: "Small mazes, two lanterns and a fallen tree." },
      { name: "The Cellars", about: "Three lanterns, a one-way gate and the first traps." },
      { name: "The Cisterns", about: "Four lanterns, more gates, and traps everywhere." },
      {
        name: "The Lodestone Mine",
        about: "The compass is useless: only forward, left and right.",
      },
      { name: "The Looking-Glass Halls", about: "No compass, five lanterns and a mirrored map." },
    ],
  },
});
