import { removeBetweenBrackets } from '../commas.ts'
import type { Place } from '../source.ts'
import type { Template } from '../template/template.ts'
import type { Collection, Edit, Value } from '../value.ts'
import { commentLines, commentsIn } from './comments.ts'
import { columnOf, endOf, guardsBlankLines, isBracketed, memberStart, startsLine } from './layout.ts'

/** The edit, and one that puts the comments which it would delete above its line. */
export function sparingComments(edit: Edit, value: Value, template: Template): Edit[] {
  const { file } = edit
  const line = file.lineAround(edit.start)
  const lines = commentLines(commentsIn(edit, value, template), file.slice(line).search(/\S/))
  const text = lines.map((comment) => comment + file.lineBreakAt(line.start)).join('')
  return text ? [{ file, start: line.start, end: line.start, text }, edit] : [edit]
}

/** Puts lines in place of the whole lines of a place. Without any, one line break goes too. */
export function replaceLines({ file, start, end }: Place, lines: readonly string[]): Edit {
  const from = file.lineAround(start).start
  if (lines.length) return { file, start: from, end, text: lines.join(file.lineBreakAt(start)) }
  const next = file.text.indexOf('\n', end) + 1
  return { file, start: next ? from : file.lineAround(from - 1).end, end: next || file.text.length, text: '' }
}

/** Whether a member is all that its collection holds, however the template renders. */
function isAlone(member: Value, parent: Collection, template: Template): boolean {
  if (parent.members.length > 1 || parent.isOpen || !parent.parent) return false
  const from = memberStart(parent)
  const isMasked = template.masked.slice(from, member.start) !== member.file.text.slice(from, member.start)
  return !isMasked && endOf(parent, template) !== undefined && endOf(parent, template) === endOf(member, template)
}

/** Takes a member out of a block collection. `left` are the lines that stay in its place. */
export function takeOut(member: Value, end: number, left: readonly string[], template: Template): Edit[] | undefined {
  const { file, parent } = member
  const start = memberStart(member)
  if (!parent || guardsBlankLines(member, end)) return undefined
  const empty = isAlone(member, parent, template) ? (parent.kind === 'map' ? '{}' : '[]') : undefined
  const lineBreak = file.lineBreakAt(start)
  if (empty && parent.key) {
    const colon = /:(?:[ \t]+[&!]\S*)*/.exec(file.text.slice(parent.key.end, start))!
    const at = parent.key.end + colon.index + colon[0].length
    return [{ file, start: at, end: at, text: ` ${empty}` }, replaceLines({ file, start, end }, left)]
  }
  if (empty) return [{ file, start, end, text: [empty, ...left].join(lineBreak) }]
  if (startsLine(member)) return [replaceLines({ file, start, end }, left)]
  // The first key of a list item shares its line with the dash, which passes to the next key.
  const next = parent.members.find((other) => other.start > member.start)
  if (!next) return undefined
  const between = file.text.slice(end, memberStart(next)).split(/\r?\n/).slice(1, -1)
  if (between.some((line) => !/^\s*(?:#|$)/.test(line))) return undefined
  const lead = file.text.slice(file.lineAround(start).start, start)
  const comments = [...left, ...between].filter((line) => line.trim())
  const lines = [...comments.map((line) => /^ */.exec(lead)![0] + line.trim()), lead]
  return [replaceLines({ file, start, end: memberStart(next) }, lines)]
}

export function remove(member: Value, template: Template): Edit[] | undefined {
  const { file, parent } = member
  if (isBracketed(parent))
    return removeBetweenBrackets(member)?.flatMap((edit) => sparingComments(edit, member, template))
  const start = memberStart(member)
  const end = parent && endOf(member, template)
  if (end === undefined) return undefined
  const comments = commentLines(commentsIn({ start, end }, member, template), columnOf(file, start))
  return takeOut(member, end, comments, template)
}
