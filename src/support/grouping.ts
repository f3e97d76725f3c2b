/** As `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Each item whose key an earlier item has, with the first such item. An item without a key repeats nothing. */
export function repeatsIn<Item>(
  items: Iterable<Item>,
  keyOf: (item: Item) => string | undefined,
): [repeat: Item, first: Item][] {
  const firsts = new Map<string, Item>()
  const repeats: [Item, Item][] = []
  for (const item of items) {
    const key = keyOf(item)
    if (key === undefined) continue
    const first = firsts.get(key)
    if (first === undefined) firsts.set(key, item)
    else repeats.push([item, first])
  }
  return repeats
}

/** Sorts by a text's code units, which unlike `localeCompare` gives the same order on every machine. */
export function inOrderOf<Item>(textOf: (item: Item) => string): (a: Item, b: Item) => number {
  return (a, b) => Number(textOf(a) > textOf(b)) - Number(textOf(a) < textOf(b))
}
