import type { Place } from './source.ts'
import type { Template, View } from './template/template.ts'
import { unknownAt, type Edit, type MapValue, type Notation } from './value.ts'

export function replace({ file, start, end }: Place, text: string): Edit[] {
  return [{ file, start, end, text }]
}

/** Adds a line below the one on which a place ends. */
export function addLineAfter({ file, end }: Place, text: string): Edit[] {
  const lineEnd = file.text.indexOf('\n', end)
  const lineBreak = file.lineBreakAt(end)
  const at = lineEnd < 0 ? file.text.length : lineEnd + 1
  return replace({ file, start: at, end: at }, lineEnd < 0 ? lineBreak + text : text + lineBreak)
}

/** A map of one member a line, as a view shows it. A member in another branch is unknown. */
export function linesInView(map: MapValue, template: Template, view: View): MapValue {
  if (!template.branches.length) return map
  const shown = new Set(map.members.filter(({ key }) => view(template.branchAt(key!.start))))
  const members = map.members.map((member) => (shown.has(member) ? member : unknownAt(member)))
  const named = [...members, ...shown].filter(({ key }) => map.entries.has(key!.name))
  return { ...map, members, entries: new Map(named.map((member) => [member.key!.name, member])) }
}

export const NO_EDIT = (): undefined => undefined

/** For a map or member that takes whole lines, as in INI and sysconfig files. Each syntax adds the rest. */
export const LINE_NOTATION: Notation = {
  set: NO_EDIT,
  add: NO_EDIT,
  append: NO_EDIT,
  rename: ({ file, key }, to) => key && replace({ file, ...key }, to),
  remove({ file, key, start, end }) {
    const lineEnd = file.text.indexOf('\n', end)
    const { line } = file.positionAt(key?.start ?? start)
    const comment = /^\s*([#;].*)/.exec(file.text.slice(end, file.lineAround(end).end))?.[1]
    // A comment stays, but a suppression would fall on the next line.
    if (comment && !comment.includes('shiftlint-ignore'))
      return replace({ file, start: key?.start ?? start, end: file.lineAround(end).end }, comment)
    // A last line without a line break takes the one before it.
    const from = lineEnd < 0 && line > 1 ? file.lineSpan(line - 1).end : file.lineSpan(line).start
    return replace({ file, start: from, end: lineEnd < 0 ? file.text.length : lineEnd + 1 }, '')
  },
}
