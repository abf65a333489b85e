// Keypad symbols as drawings, since phones turn most of their characters into emoji.
import Anchor from "@lucide/svelte/icons/anchor";
import Club from "@lucide/svelte/icons/club";
import Diamond from "@lucide/svelte/icons/diamond";
import Flower from "@lucide/svelte/icons/flower";
import Heart from "@lucide/svelte/icons/heart";
import Moon from "@lucide/svelte/icons/moon";
import Music from "@lucide/svelte/icons/music";
import Plane from "@lucide/svelte/icons/plane";
import Spade from "@lucide/svelte/icons/spade";
import Star from "@lucide/svelte/icons/star";
import Sun from "@lucide/svelte/icons/sun";
import Umbrella from "@lucide/svelte/icons/umbrella";

/** Splits a caption such as "♥ Heart". A picture with no drawing stays a character. */
export function readCaption(caption: string) {
  const [, picture = "", name = caption] = /^(\S{1,2})\s+(.+)$/u.exec(caption.trim()) ?? [];
  return { picture, name, Drawing: DRAWINGS.get(picture.replace(/[\uFE0E\uFE0F]/gu, "")) };
}

/** A sentence with only the names of the drawn symbols that it mentions. */
export function withoutPictures(text: string): string {
  return text.replace(/(\S)[\uFE0E\uFE0F]? /gu, (all, mark: string) =>
    DRAWINGS.has(mark) ? "" : all,
  );
}

const DRAWINGS = new Map([
  ["♥", Heart],
  ["★", Star],
  ["☾", Moon],
  ["☀", Sun],
  ["♣", Club],
  ["✿", Flower],
  ["☂", Umbrella],
  ["✈", Plane],
  ["♫", Music],
  ["⚓", Anchor],
  ["♦", Diamond],
  ["♠", Spade],
]);
