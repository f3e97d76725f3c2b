import type { Template } from '../template/template.ts'
import type { Edit, MapValue, Value } from '../value.ts'
import { insertion, openingIn } from './insert.ts'
import { columnOf, endOf, isBracketed, linesBelow, startsLine } from './layout.ts'
import { replaceLines, takeOut } from './remove.ts'

/** The lines of a member under the keys of `path`, from a column on. An expression that indents itself cannot shift. */
function carried(
  member: Value,
  end: number,
  path: readonly string[],
  column: number,
  template: Template,
): string[] | undefined {
  const { file } = member
  const key = member.key!
  const shift = column + 2 * (path.length - 1) - columnOf(file, key.start)
  const shifted = (line: string): string =>
    shift < 0 ? line.replace(new RegExp(`^ {0,${-shift}}`), '') : line && ' '.repeat(shift) + line
  const lines = path.map((name, depth) => ' '.repeat(column + 2 * depth) + name + (depth < path.length - 1 ? ':' : ''))
  lines.push(lines.pop()! + file.text.slice(key.end, file.lineAround(key.end).end))
  for (const line of linesBelow({ file, ...key }, template)) {
    if (line.start > end) break
    lines.push(line.kind === 'tag' ? file.slice(line) : shifted(file.slice(line)))
  }
  const indentsItself = /\bn?indent[ (]/
  const setsColumn =
    indentsItself.test(file.text.slice(key.end, end)) && !indentsItself.test(template.masked.slice(key.end, end))
  return shift && setsColumn ? undefined : lines
}

/** The column at which a member, left on its lines, joins a map above it. No later line may then fall to it. */
function columnInPlace(member: Value, end: number, into: MapValue, template: Template): number | undefined {
  const { file } = member
  let holder: Value | undefined = member.parent
  while (holder && holder.parent?.start !== into.start) holder = holder.parent
  if (!holder?.key || !startsLine(member) || template.branchAt(member.key!.start)?.repeats) return undefined
  const column = columnOf(file, holder.key.start)
  for (const line of linesBelow({ file, start: end, end }, template)) {
    if (line.kind === 'expression') return undefined
    if (line.kind === 'text')
      return line.column < column || (line.column === column && !/^\s*- /.test(file.slice(line))) ? column : undefined
  }
  return column
}

/** Carries a member into another block map with its text and comments, without leaving its branch. */
export function move(member: Value, into: MapValue, path: readonly string[], template: Template): Edit[] | undefined {
  const { file, key, parent } = member
  if (!key || isBracketed(into) || isBracketed(parent)) return undefined
  const end = endOf(member, template)
  if (end === undefined) return undefined
  const opening = openingIn(into, template, member)
  const isInBranch = opening && template.branchAt(opening.at - 1) === template.branchAt(key.start)
  // On its own lines a member stays with the comments above it, but it would leave a map that it is alone in null.
  const ownColumn = !isInBranch || parent!.members.length > 1 ? columnInPlace(member, end, into, template) : undefined
  const column = ownColumn ?? (isInBranch ? opening.column : undefined)
  const lines = column === undefined ? undefined : carried(member, end, path, column, template)
  if (!lines) return undefined
  const place = { file, start: key.start, end }
  const source = replaceLines(place, [])
  if (ownColumn === undefined && opening && (opening.at < source.start || opening.at > source.end))
    return takeOut(member, end, [], template)?.concat(insertion(opening, lines))
  // Only the indentation changes. A map that the member leaves empty becomes null, which counts as absent.
  return startsLine(member) ? [replaceLines(place, lines)] : undefined
}
