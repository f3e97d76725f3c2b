import { groupBy } from '../../support/grouping.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import { LINE_NOTATION, replace } from '../lines.ts'
import type { Place, SourceFile } from '../source.ts'
import type { Edit, Value } from '../value.ts'

const ANCHOR = /(?<![^\s[{,])&([^\s[\]{},]+)/g
const ALIAS = /(?<![^\s[{,])\*([\w-]+)/g

const aliasesIn = memoizedWeakly(
  ({ text }: SourceFile) => new Set(Array.from(text.matchAll(ALIAS), ([, name]) => name)),
)

/** Whether a stretch of text has an anchor that an alias or a merge refers to. */
export function holdsUsedAnchor(place: Place): boolean {
  return [...place.file.slice(place).matchAll(ANCHOR)].some(([, name]) =>
    aliasesIn(place.file).has(/^[\w-]*/.exec(name!)![0]),
  )
}

/** The text between a value and its key or whatever else comes before it, where its anchor stands. */
function leadOf(value: Value): Place {
  const { file, key, parent, start } = value
  if (key || !parent) return { file, start: key?.end ?? start, end: start }
  const before = parent.members.findLast(({ end }) => end <= start && end < value.end)
  return { file, start: before?.end ?? parent.start, end: start }
}

/** Whether an alias or a merge repeats a value, alone or as part of a collection. */
export function isRepeated(value: Value | undefined): boolean {
  if (!value || !aliasesIn(value.file).size) return false
  return holdsUsedAnchor(leadOf(value)) || isRepeated(value.parent)
}

function aliasesUnder(value: Value): Value[] {
  if (value.file.text[value.start] === '*') return [value]
  return 'members' in value ? value.members.flatMap(aliasesUnder) : []
}

const aliasesByText = memoizedWeakly((root: Value) => groupBy(aliasesUnder(root), (alias) => alias.file.slice(alias)))
const anchorsByName = memoizedWeakly(({ text }: SourceFile) => groupBy(text.matchAll(ANCHOR), ([, name]) => name))

/** Writes out a word or number at each of its aliases, and removes the top-level line that only held its anchor. */
export function inlining(holder: Value): Edit[] | undefined {
  const { file, parent: root } = holder
  const name = /^: +&([\w-]+) +$/.exec(file.slice(leadOf(holder)))?.[1]
  const text = file.slice(holder)
  if (!name || !root || root.parent || holder.kind !== 'scalar' || !/^(["']?)[\w./-]+\1$/.test(text)) return undefined
  const isOnlyAnchor = anchorsByName(file).get(name)?.length === 1
  const aliases = aliasesByText(root).get(`*${name}`) ?? []
  const removal = holder.notation && isOnlyAnchor && aliases.length ? LINE_NOTATION.remove(holder) : undefined
  return removal && [...removal, ...aliases.flatMap((alias) => replace(alias, text))]
}
