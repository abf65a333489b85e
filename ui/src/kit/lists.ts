// Changes to a list, which leave the list itself as it was.

/** Without the item if the list has it, and otherwise with it at the end. */
export function toggled<Item>(items: readonly Item[], item: Item): Item[] {
  return items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
}
