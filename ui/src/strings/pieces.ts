// The words of the pieces that several engines' boards use.
import { isolate, isolating } from "../kit/direction";

export const reorder = isolating({
  label: "Drag them into order, or use the arrows.",
  up: (item: string) => `Move up: ${item}`,
  down: (item: string) => `Move down: ${item}`,
  placed: (item: string, place: number, all: number) => `${item} is now ${place} of ${all}.`,
});

export const passOn = (name: string) => `Pass to ${isolate(name)}, with the arrows at the top.`;
