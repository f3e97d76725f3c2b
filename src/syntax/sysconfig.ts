import { hasHole } from '../formats/placeholder.ts'
import { addMember, draftMap, stringAt } from './draft.ts'
import { addLineAfter, LINE_NOTATION, replace } from './lines.ts'
import type { Parsed } from './parsed.ts'
import type { SourceFile } from './source.ts'
import type { Template } from './template/template.ts'
import type { MapValue, Notation, Plain } from './value.ts'

export interface ParsedSysconfig extends Parsed {
  readonly root: MapValue
}

const ASSIGNMENT = /^[ \t\uFEFF]*(?:[#;].*|([^\s=][^\r\n=]*)(=[ \t]*)?)/gm
/** Quotes count only at the start of a value, and may span lines. */
const QUOTED = /'([^']*)'?[ \t]*|"([^"\\]*(?:\\[^][^"\\]*)*)"?[ \t]*/y
const BARE = /[^\r\n\\]*(?:\\(?:\r\n|[^])[^\r\n\\]*)*/y

/** Reads a file as systemd's `EnvironmentFile=` does. It passes over any line that it cannot use, so nothing is refused. */
export function readSysconfig(file: SourceFile, template: Template): ParsedSysconfig {
  const { masked } = template
  const root = draftMap({ file, start: 0, end: 0, notation: NOTATION, key: undefined, parent: undefined })
  root.isOpen = template.gaps.length > 0
  const lines = new RegExp(ASSIGNMENT)
  for (let line = lines.exec(masked); line; line = lines.exec(masked)) {
    const [, written = '', equals] = line
    const name = written.trimEnd()
    if (!equals && hasHole(name)) root.isOpen = true
    if (!equals) continue
    const start = lines.lastIndex
    const { text, end } = readValue(masked, start)
    const keyStart = start - equals.length - written.length
    const key = { name, start: keyStart, end: keyStart + name.length }
    addMember(root, stringAt({ file, start, end, notation: NOTATION, key, parent: root }, text))
    if (!template.branchAt(start)) root.end = end
    lines.lastIndex = end
  }
  return { file, template, errors: [], root }
}

function readValue(source: string, start: number): { text: string; end: number } {
  let text = ''
  let at = (QUOTED.lastIndex = start)
  for (let quoted = QUOTED.exec(source); quoted; quoted = QUOTED.exec(source)) {
    text += quoted[1] ?? quoted[2]!.replace(/\\(?:\r?\n|(["\\`$]))/g, '$1')
    at = QUOTED.lastIndex
  }
  BARE.lastIndex = at
  const bare = BARE.exec(source)![0].trimEnd()
  const end = start + source.slice(start, at + bare.length).trimEnd().length
  return { text: text + bare.replace(/\\(?:\r?\n|([^]))/g, '$1'), end }
}

function format(plain: Plain, mark?: string): string | undefined {
  if (typeof plain === 'object') return undefined
  const text = String(plain)
  if (mark === "'" && !text.includes("'")) return `'${text}'`
  return mark === '"' || /[\s"'\\]/.test(text) ? `"${text.replace(/["\\]/g, '\\$&')}"` : text
}

const NOTATION: Notation = {
  ...LINE_NOTATION,
  set(value, to) {
    const text = format(to, value.file.slice(value)[0])
    return text === undefined ? undefined : replace(value, text)
  },
  add(root, key, value) {
    const text = format(value)
    return text === undefined ? undefined : addLineAfter(root, `${key}=${text}`)
  },
}
