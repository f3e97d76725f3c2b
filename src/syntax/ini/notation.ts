import { hasControlCharacter } from '../../formats/control.ts'
import { addBetweenBrackets, removeBetweenBrackets } from '../commas.ts'
import { addLineAfter, LINE_NOTATION, replace } from '../lines.ts'
import { formatLiteral, formatPair, type QuoteMark } from '../python/format.ts'
import { parseLiteral } from '../python/parse.ts'
import type { Collection, Edit, Notation, Plain, Value } from '../value.ts'
import { escapeWithin, formatWord } from './shell.ts'

function openingMark({ file, start, end }: Value): QuoteMark | undefined {
  const first = start < end ? file.text[start] : undefined
  return first === '"' || first === "'" ? first : undefined
}

/** The variable whose value this is, or is part of. */
function variableOf(value: Value): Value {
  return value.notation === IN_LITERAL && value.parent ? variableOf(value.parent) : value
}

/** The quotes that a value of a `:vars` section has, or else the first in its variable. */
function markInSection(at: Value, variable: Value): QuoteMark {
  return openingMark(at) ?? (/^[^']*?"/.test(at.file.slice(variable)) ? '"' : "'")
}

/** Python text for a place in or at a value, in the quotes that its neighbours use and the shell lets through. */
function written(at: Value, format: (mark: QuoteMark) => string): string | undefined {
  const variable = variableOf(at)
  if (variable.notation !== HOST_VARIABLE) return format(markInSection(at, variable))
  const shellMark = isOneQuotedWord(variable) ? openingMark(variable) : undefined
  return shellMark && escapeWithin(shellMark, format(shellMark === '"' ? "'" : '"'))
}

function isOneQuotedWord(variable: Value): boolean {
  return /^(?:'[^']*'|"[^"]*")$/.test(variable.file.slice(variable).replace(/\\["\\]/g, ''))
}

/** A list or dictionary from bracket to bracket, without the shell's quotes. A tuple's commas mean more than a list's. */
function bracketsOf(collection: Collection): Collection | undefined {
  const [, before = '', brackets] = /^(["']?\s*)(\[.*\]|\{.*\})\s*["']?$/s.exec(collection.file.slice(collection)) ?? []
  const start = collection.start + before.length
  return brackets ? { ...collection, start, end: start + brackets.length } : undefined
}

function addTo(collection: Collection, format: (mark: QuoteMark) => string): Edit[] | undefined {
  const brackets = bracketsOf(collection)
  const text = brackets && written(collection, format)
  return brackets && text ? addBetweenBrackets(brackets, text) : undefined
}

const IN_COLLECTION: Pick<Notation, 'add' | 'append'> = {
  add: (map, key, value) => addTo(map, (mark) => formatPair(key, value, mark)),
  append: (list, item) => addTo(list, (mark) => formatLiteral(item, mark)),
}

export const IN_LITERAL: Notation = {
  ...IN_COLLECTION,
  set(value, to) {
    const text = written(value, (mark) => formatLiteral(to, mark))
    return text === undefined ? undefined : replace(value, text)
  },
  rename(member, to) {
    const key = { ...member, ...member.key }
    const text = written(key, (mark) => formatLiteral(to, mark))
    return text === undefined ? undefined : replace(key, text)
  },
  remove(member) {
    const parent = bracketsOf(member.parent!)
    return parent && written(member, String) ? removeBetweenBrackets({ ...member, parent }) : undefined
  },
}

/** Text that Ansible reads back as itself without quotes. */
function staysBare(plain: Plain): plain is string {
  if (typeof plain !== 'string' || hasControlCharacter(plain) || !/^[^\s"'](?:.*\S)?$/.test(plain)) return false
  const literal = parseLiteral(plain)
  return literal.kind === 'fault' && literal.reason === 'syntax' && !/\s[#;]/.test(plain)
}

function formatGroupValue(plain: Plain): string {
  return staysBare(plain) ? plain : formatLiteral(plain, typeof plain === 'string' ? '"' : "'")
}

function formatHostValue(plain: Plain, shellMark?: QuoteMark): string {
  return formatWord(staysBare(plain) ? plain : formatLiteral(plain, shellMark === "'" ? '"' : "'"), shellMark)
}

/** `name=value` on a line of a `:vars` section. */
export const GROUP_VARIABLE: Notation = {
  ...LINE_NOTATION,
  ...IN_COLLECTION,
  set(value, to) {
    const { file, end } = value
    const isCommented = file.slice({ start: end, end: file.lineAround(end).end }).includes('#')
    if (typeof to !== 'string') return replace(value, formatLiteral(to, markInSection(value, value)))
    const mark = openingMark(value) ?? (isCommented ? '"' : undefined)
    return replace(value, mark ? formatLiteral(to, mark) : formatGroupValue(to))
  },
  remove(member) {
    // Ansible takes a comment after bare text for part of the value, but its author did not.
    const bare = /^[^"'#]*\s(?=#\s)/.exec(member.file.slice(member))?.[0]
    return LINE_NOTATION.remove(bare ? { ...member, end: member.start + bare.length } : member)
  },
}

/** `name=value` on a host's line. */
export const HOST_VARIABLE: Notation = {
  ...LINE_NOTATION,
  ...IN_COLLECTION,
  set: (value, to) => replace(value, formatHostValue(to, openingMark(value))),
  remove({ file, key, end }) {
    const start = file.text.slice(0, key?.start).trimEnd().length
    return replace({ file, start, end }, '')
  },
}

/** A host's line, as the map of its variables. */
export const HOST_LINE: Notation = {
  ...LINE_NOTATION,
  add: ({ file, end }, key, value) => replace({ file, start: end, end }, ` ${key}=${formatHostValue(value)}`),
}

export const VARS_SECTION: Notation = {
  ...LINE_NOTATION,
  remove: () => undefined,
  add: (section, key, value) => addLineAfter(section, `${key}=${formatGroupValue(value)}`),
}

/** A section of hosts or child groups. A new host's value is null or its variables. */
export const NAMES_SECTION: Notation = {
  ...VARS_SECTION,
  add(section, name, variables) {
    const pairs = Object.entries(variables ?? {}).map(([key, value]) => `${key}=${formatHostValue(value as Plain)}`)
    return addLineAfter(section, [name, ...pairs].join(' '))
  },
}
