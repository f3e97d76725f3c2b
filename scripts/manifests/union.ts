import type { Bounds, KindFacts, Schema } from '../../src/families/manifests/facts/schema.ts'

function joined<Item>(a: readonly Item[] | undefined, b: readonly Item[] | undefined): Item[] | undefined {
  return a && b && [...new Set([...a, ...b])]
}

function widest([leastA, mostA]: Bounds = [null, null], [leastB, mostB]: Bounds = [null, null]): Bounds | undefined {
  const least = leastA === null || leastB === null ? null : Math.min(leastA, leastB)
  const most = mostA === null || mostB === null ? null : Math.max(mostA, mostB)
  return least === null && most === null ? undefined : [least, most]
}

function either(a: Schema | undefined, b: Schema | undefined): Schema | undefined {
  if (!a || !b) return a ?? b
  if (a.type !== b.type) return {}
  const keys = joined(Object.keys(a.keys ?? {}), Object.keys(b.keys ?? {}))?.map((name) => [
    name,
    either(a.keys?.[name], b.keys?.[name]),
  ])
  const required = a.required?.filter((name) => b.required?.includes(name))
  return {
    type: a.type,
    keys: keys?.length ? (Object.fromEntries(keys) as Schema['keys']) : undefined,
    each: either(a.each, b.each),
    required: required?.length ? required : undefined,
    default: b.default ?? a.default,
    choices: joined(a.choices, b.choices),
    patterns: joined(a.patterns, b.patterns),
    bounds: widest(a.bounds, b.bounds),
  }
}

/** Accepts whatever one of two versions accepts. Defaults are those of the newer. */
export function union(older: KindFacts, newer: KindFacts): KindFacts {
  return { versions: joined(older.versions, newer.versions) ?? [], schema: either(older.schema, newer.schema) ?? {} }
}
