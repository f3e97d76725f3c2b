import { memoizedWeakly } from '../../support/memoized.ts'
import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import type { SourceFile, Span } from '../source.ts'
import { indentFilterIn } from '../template-lines.ts'
import type { Template, View } from '../template/template.ts'
import { unknownAt, type Collection, type MapValue, type Value } from '../value.ts'

/** The leftmost column at which a gap's output can stand. An `indent` filter overrides where the tag was written. */
function reachOf(gap: Span, file: SourceFile): number {
  const filter = indentFilterIn(file.slice(gap))
  const column = file.positionAt(gap.start).column - 1
  return filter && !column ? filter.width : Math.min(column, filter?.width ?? column)
}

/** A map of the members that a view shows, and an unknown one for each further key. */
function mapOf(map: MapValue, shown: Value[], hidden: readonly Value[], isOpen: boolean): MapValue {
  const keys = new Set(shown.map(({ key }) => key!.name))
  const others = new Map(
    hidden.filter(({ key }) => !keys.has(key!.name)).map((member) => [member.key!.name, unknownAt(member)]),
  )
  const members = [...shown, ...others.values()]
  const entries = new Map(map.entries)
  for (const member of members) if (member.key!.name !== '<<') entries.set(member.key!.name, member)
  return { ...map, members, entries, isOpen }
}

/** Where gaps start, and where gaps or branches do. A template may have many documents and views. */
const offsetsIn = memoizedWeakly(({ gaps, branches }: Template) => {
  const gapStarts = gaps.map(({ start }) => start)
  return { gapStarts, cuts: [...gapStarts, ...branches.map(({ start }) => start)].sort((a, b) => a - b) }
})

/**
 * A document as one view of its template shows it. Members in other branches are unknown, and so is a scalar that a
 * branch or a gap cuts through or may continue. A collection is open where a gap or another branch can add to it.
 */
export function inView(root: Value, template: Template, view: View): Value {
  const { gaps, branches, branchAt } = template
  if (!gaps.length && !branches.length) return root
  const { file } = root
  const { gapStarts, cuts } = offsetsIn(template)

  function gapsIn(start: number, end: number): Span[] {
    return gaps.slice(lastIndexAtOrBefore(gapStarts, start - 1) + 1, lastIndexAtOrBefore(gapStarts, end - 1) + 1)
  }

  /** Whether a gap from `start` up to `end` can write at `column`. */
  function isReached(start: number, end: number, column: number): boolean {
    return gapsIn(start, end).some((gap) => reachOf(gap, file) <= column)
  }

  /** A macro between a key and its first member, indented less than that, can start an item that they go on with. */
  function isOpenedByGap({ key, start }: Collection): boolean {
    const columnAt = (offset: number): number => file.positionAt(offset).column
    if (!key) return false
    const columns = gapsIn(key.end, start).map((gap) => columnAt(gap.start))
    return columns.some((column) => columnAt(key.start) <= column && column < columnAt(start))
  }

  /** `next` is where the next value of any level starts. */
  function project(value: Value, next: number): Value {
    if (value.kind === 'map' || value.kind === 'list')
      return file.text[value.start] === '*' ? value : projectCollection(value, next)
    const isCut = lastIndexAtOrBefore(cuts, (value.key ?? value).start) !== lastIndexAtOrBefore(cuts, value.end)
    const mayContinue = value.start === value.end || /[|>]/.test(file.text[value.start]!)
    if (isCut) return unknownAt(value)
    const isContinued = mayContinue && isReached(value.end, next, Infinity)
    return isContinued ? { ...unknownAt(value), notation: value.notation, why: 'expression' } : value
  }

  function projectCollection(collection: Collection, next: number): Value {
    if (isOpenedByGap(collection)) return unknownAt(collection)
    const { key, parent, start, members } = collection
    const outer = key && branchAt(key.start)
    const column = file.positionAt(start).column - 1
    const shown: Value[] = []
    const hidden: Value[] = []
    let isOpen = collection.isOpen || isReached(key?.end ?? (parent ? start : 0), start, column)
    members.forEach((member, index) => {
      const following = members[index + 1]
      const end = following ? (following.key ?? following).start : next
      const branch = branchAt((member.key ?? member).start)
      if (view(branch)) shown.push(project(member, end))
      else hidden.push(member)
      isOpen ||=
        isReached(member.end, end, column) ||
        (collection.kind === 'list' && branch !== outer && branch?.repeats === true)
    })
    if (!shown.length && hidden.length) return unknownAt(collection)
    if (collection.kind === 'map') return mapOf(collection, shown, hidden, isOpen)
    return { ...collection, members: shown, isOpen: isOpen || hidden.length > 0 }
  }

  const nextDocument = file.text.indexOf('\n---', root.end)
  return project(root, nextDocument < 0 ? file.text.length : nextDocument)
}
