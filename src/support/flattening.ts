type Step = (this: unknown, item: unknown, index: number, items: unknown[]) => unknown

export function flatMap(this: unknown[], step: Step, self?: unknown): unknown[] {
  const all: unknown[] = []
  for (let index = 0, { length } = this; index < length; index++) {
    if (this[index] === undefined && !(index in this)) continue
    const part = step.call(self, this[index], index, this)
    if (!Array.isArray(part)) all.push(part)
    else for (let at = 0; at < part.length; at++) if (part[at] !== undefined || at in part) all.push(part[at])
  }
  return all
}

export function flat(this: unknown[], depth = 1): unknown[] {
  return flatMap.call(this, (item) => {
    if (depth < 1) return [item]
    return depth >= 2 && Array.isArray(item) ? flat.call(item, depth - 1) : item
  })
}

/** Node 20's own two methods call into C++ for each element, which is an eighth of a large run. Later ones do not. */
export function speedUpFlattening(): void {
  // oxlint-disable-next-line no-extend-native
  Object.assign(Array.prototype, { flat, flatMap })
}
