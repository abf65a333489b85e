// Finds a picture for a landmark from the words of its name.
import type { LucideIcon } from "@lucide/svelte";
import Anchor from "@lucide/svelte/icons/anchor";
import Apple from "@lucide/svelte/icons/apple";
import Amphora from "@lucide/svelte/icons/amphora";
import Barrel from "@lucide/svelte/icons/barrel";
import Bell from "@lucide/svelte/icons/bell";
import Bird from "@lucide/svelte/icons/bird";
import BookOpen from "@lucide/svelte/icons/book-open";
import Cat from "@lucide/svelte/icons/cat";
import Clock from "@lucide/svelte/icons/clock";
import Crown from "@lucide/svelte/icons/crown";
import Dog from "@lucide/svelte/icons/dog";
import Drama from "@lucide/svelte/icons/drama";
import Droplets from "@lucide/svelte/icons/droplets";
import Feather from "@lucide/svelte/icons/feather";
import Fish from "@lucide/svelte/icons/fish";
import Flame from "@lucide/svelte/icons/flame";
import Gem from "@lucide/svelte/icons/gem";
import Hourglass from "@lucide/svelte/icons/hourglass";
import KeyRound from "@lucide/svelte/icons/key-round";
import Moon from "@lucide/svelte/icons/moon";
import Person from "@lucide/svelte/icons/person";
import Rabbit from "@lucide/svelte/icons/rabbit";
import Rose from "@lucide/svelte/icons/rose";
import Shell from "@lucide/svelte/icons/shell";
import ShipWheel from "@lucide/svelte/icons/ship-wheel";
import Skull from "@lucide/svelte/icons/skull";
import Sofa from "@lucide/svelte/icons/sofa";
import Star from "@lucide/svelte/icons/star";
import Sun from "@lucide/svelte/icons/sun";
import Sword from "@lucide/svelte/icons/sword";
import TreeDeciduous from "@lucide/svelte/icons/tree-deciduous";
import WandSparkles from "@lucide/svelte/icons/wand-sparkles";
import catalogue from "virtual:catalogue/labyrinth";
import { addCatalogue, t } from "../../words";

// The maker draws landmarks too, without loading this engine's screens.
addCatalogue(catalogue);

/** The picture for the first word or phrase that has one, in English or the screen's language. */
export function pictureOf(name: string): LucideIcon | undefined {
  const pictures = picturesWith(t("ui-labyrinth-landmark-words"));
  const words = wordsOf(name);
  for (let start = 0; start < words.length; start++)
    for (let end = words.length; end > start; end--) {
      const phrase = words.slice(start, end).join(" ");
      const picture = pictures.get(phrase) ?? pictures.get(phrase.replace(/s$/, ""));
      if (picture) return picture;
    }
  return undefined;
}

/** The picture for a digit on the map, unless a landmark of another name has the same one. */
export function pictureOnMap(digit: string, names: Record<string, string>): LucideIcon | undefined {
  const name = names[digit] ?? "";
  const picture = pictureOf(name);
  const isShared = Object.values(names).some(
    (other) => other !== name && pictureOf(other) === picture,
  );
  return isShared ? undefined : picture;
}

const PICTURES: [LucideIcon, string][] = [
  [Anchor, "anchor"],
  [Apple, "apple"],
  [Amphora, "urn amphora vase jar"],
  [Barrel, "barrel cask"],
  [Bell, "bell"],
  [Bird, "bird dove owl raven swan"],
  [BookOpen, "book lectern"],
  [Cat, "cat lion"],
  [Clock, "clock"],
  [Crown, "crown throne"],
  [Dog, "dog hound"],
  [Drama, "mask"],
  [Droplets, "fountain font well pool pond"],
  [Feather, "feather quill"],
  [Fish, "fish"],
  [Flame, "candle torch brazier fire"],
  [Gem, "gem crystal"],
  [Hourglass, "hourglass"],
  [KeyRound, "key"],
  [Moon, "moon"],
  [Person, "statue"],
  [Rabbit, "rabbit hare"],
  [Rose, "rose flower"],
  [Shell, "shell"],
  [ShipWheel, "wheel millwheel"],
  [Skull, "skull bone"],
  [Sofa, "bench seat"],
  [Star, "star"],
  [Sun, "sun sundial"],
  [Sword, "sword"],
  [TreeDeciduous, "tree oak"],
  [WandSparkles, "wand"],
];

const BY_WORD = new Map(
  PICTURES.flatMap(([picture, words]) => words.split(" ").map((word) => [word, picture] as const)),
);

function wordsOf(text: string): string[] {
  const lowered = text.normalize().toLowerCase();
  return lowered.match(/[\p{L}\p{M}]+/gu) ?? [];
}

const byPairs = new Map<string, Map<string, LucideIcon>>();

/** `BY_WORD`, and a language's own `phrase:english-word` pairs. */
function picturesWith(pairs: string): Map<string, LucideIcon> {
  const known = byPairs.get(pairs);
  if (known) return known;
  const pictures = new Map(BY_WORD);
  for (const pair of pairs.split(",")) {
    const [phrase = "", english = ""] = pair.split(":");
    const picture = BY_WORD.get(english.trim());
    if (picture) pictures.set(wordsOf(phrase).join(" "), picture);
  }
  byPairs.set(pairs, pictures);
  return pictures;
}
