import { hasHole } from '../../formats/placeholder.ts'
import { interned } from '../../support/interned.ts'
import { LIMITS, TOO_MANY_HOSTS } from '../../support/limits.ts'
import { quote } from '../../support/quote.ts'
import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import { addMember, draftMap, finishMap, scalarAt, stringAt, type MapDraft, type Site } from '../draft.ts'
import { LINE_NOTATION, replace } from '../lines.ts'
import type { Parsed, ReadError } from '../parsed.ts'
import type { Setting } from '../python/locate.ts'
import { BYTE_ORDER_MARK, type SourceFile, type Span } from '../source.ts'
import type { Template } from '../template/template.ts'
import { unknownAt, type Key, type MapValue, type Value } from '../value.ts'
import { continuationOf } from './continuation.ts'
import { groundsOf } from './grounds.ts'
import {
  badHostLine,
  looseHeading,
  meantType,
  NOT_A_HOST,
  notAGroupName,
  notAnAssignment,
  SECTION_TYPES,
  unknownType,
  type Mistake,
  type SectionType,
} from './mistakes.ts'
import { GROUP_VARIABLE, HOST_LINE, HOST_VARIABLE, IN_LITERAL, NAMES_SECTION, VARS_SECTION } from './notation.ts'
import { endInWord, spansInWord, splitWords, type Word } from './shell.ts'
import { sizeError } from './size.ts'
import { mayBeLiteral, valueOf } from './value.ts'

/** A section in the shape that a YAML inventory gives it. */
interface IniSection {
  readonly type: SectionType
  /** Its key is the group's name. It maps variables to values, hosts to their variables, or child groups to null. */
  readonly body: MapValue
}

interface ParsedIni extends Parsed {
  readonly sections: readonly IniSection[]
}

/** A line without the spaces around it, by Python's idea of line breaks and spaces. */
// oxlint-disable-next-line no-control-regex
const LINE = /(?:[^\s\x1c-\x1f\x85]|\uFEFF)(?:[^\n\r\v\f\x1c-\x1e\x85\u2028\u2029]*(?:[^\s\x1c-\x1f\x85]|\uFEFF))?/g
const HEADING = /^\[([^:\]\s]+)(?::(\w+))?\]\s*(?:#.*)?$/
const CHILD = /^([^:\]\s]+)\s*(?:#.*)?$/

/** Reads an INI inventory as Ansible does, but carries on past a line that Ansible refuses. */
export function readIni(file: SourceFile, template: Template): ParsedIni {
  const refusal = sizeError(file, template)
  if (refusal) return { file, template, errors: [refusal], sections: [] }
  const reader = new Reader(file, template)
  return { file, template, errors: reader.errors, sections: reader.sections }
}

/** A word of a host line that sets no variable. */
function isStray({ text }: Word): boolean {
  return !text.includes('=')
}

class Reader {
  readonly errors: ReadError[] = []
  readonly sections: { type: SectionType; body: MapDraft }[] = []
  readonly #file: SourceFile
  readonly #template: Template
  readonly #text: string
  readonly #hasTags: boolean
  /** The end of a value that was spread over lines and is already reported. */
  #skipTo = 0
  readonly #hostNames = new Set<string>()

  constructor(file: SourceFile, template: Template) {
    this.#file = file
    this.#template = template
    this.#text = template.masked
    this.#hasTags = template.masked !== file.text
    this.#open('hosts', { name: 'ungrouped', start: 0, end: 0 })
    for (const { 0: line, index: start } of this.#text.matchAll(LINE)) {
      if (start >= this.#skipTo && line[0] !== '#' && line[0] !== ';') this.#line(line, start)
    }
    const starts = this.sections.map(({ body }) => body.start)
    for (const { start } of template.gaps) this.sections[lastIndexAtOrBefore(starts, start)]!.body.isOpen = true
  }

  get #body(): MapDraft {
    return this.sections.at(-1)!.body
  }

  #open(type: SectionType, key: Key): void {
    const notation = type === 'vars' ? VARS_SECTION : NAMES_SECTION
    const body = draftMap({ file: this.#file, start: key.start, end: key.end, notation, key, parent: undefined })
    this.sections.push({ type, body })
  }

  #line(line: string, start: number): void {
    const span = { start, end: start + line.length }
    if (line.startsWith(`${BYTE_ORDER_MARK}[`)) return this.#markedHeading(line, start)
    if (line[0] === '[' && this.#heading(line, span)) return
    const { type, body } = this.sections.at(-1)!
    if (type === 'vars') this.#variable(line, span)
    else if (type === 'hosts') this.#host(span)
    else this.#child(line, span)
    // New lines go after the section's last one that no template condition governs.
    const { branches, branchAt } = this.#template
    if (!branches.length || branchAt(start) === branchAt(body.start)) body.end = Math.max(span.end, body.end)
  }

  #markedHeading(line: string, start: number): void {
    const heading = { file: this.#file, start: start + 1, end: start + line.length }
    this.errors.push({
      kind: 'encoding',
      place: heading,
      problem: 'An invisible byte-order mark stands before this heading, so Ansible cannot read the inventory.',
      fix: { title: 'Remove the byte-order mark', edits: replace({ ...heading, start, end: start + 1 }, '') },
    })
    this.#line(line.slice(1), heading.start)
  }

  #heading(line: string, span: Span): boolean {
    const [, exactGroup, exactType] = HEADING.exec(line) ?? []
    const isAssignment = this.sections.at(-1)!.type === 'vars' && line.includes('=') && !line.endsWith(']')
    const loose = exactGroup || isAssignment ? undefined : looseHeading(line)
    const name = exactGroup ?? loose?.group
    const written = exactType ?? loose?.type ?? 'hosts'
    if (name === undefined) {
      if (line.endsWith(']'))
        this.#refuse(span, { problem: 'A line in brackets must be a heading, such as `[nodes]`.' })
      return line.endsWith(']')
    }
    const type = SECTION_TYPES.find((known) => known === written)
    if (loose || !type) this.#refuse(span, loose?.mistake ?? unknownType(this.#file.slice(span), written))
    const start = span.start + line.indexOf(name, 1)
    this.#open(type ?? meantType(written) ?? 'hosts', { name, start, end: start + name.length })
    return true
  }

  #child(line: string, span: Span): void {
    const name = CHILD.exec(line)?.[1]
    if (name === undefined) return this.#refuse(span, notAGroupName(this.#file.slice(span)))
    const key = { name, start: span.start, end: span.start + name.length }
    const site = { file: this.#file, start: key.end, end: key.end, notation: LINE_NOTATION, key, parent: this.#body }
    addMember(this.#body, scalarAt(site, null, ''))
  }

  #variable(line: string, span: Span): void {
    const equals = line.indexOf('=')
    if (equals < 0) return this.#strayLine(line, span)
    const name = line.slice(0, equals).trimEnd()
    const text = line.slice(equals + 1).trimStart()
    const start = span.end - text.length
    const key = { name, start: span.start, end: span.start + name.length }
    const site = { file: this.#file, start, end: span.end, notation: GROUP_VARIABLE, key, parent: this.#body }
    const spanOf = (inText: Span): Span => ({ start: start + inText.start, end: start + inText.end })
    const value = mayBeLiteral(text)
      ? this.#literal(site, { text, spanOf, notation: IN_LITERAL }, false)
      : stringAt(site, text)
    if (!hasHole(text) && this.#hasTag(span)) addMember(this.#body, unknownAt({ ...site, why: 'expression' }))
    else addMember(this.#body, this.#isSpread(value) ? unknownAt(site) : value)
  }

  #strayLine(line: string, span: Span): void {
    if (hasHole(line) && !/^\w+\s*:\s/.test(line)) this.#body.isOpen = true
    else this.#refuse(span, notAnAssignment(this.#file.slice(span)))
  }

  /** Reports a value that runs on to a line without `=`. Where every line has one, Ansible takes them for variables. */
  #isSpread(value: Value): boolean {
    const isText =
      value.kind === 'unknown' || (value.kind === 'scalar' && value.text.length === value.end - value.start)
    const continuation = isText ? continuationOf(this.#file.text, value) : undefined
    const lines = continuation ? this.#text.slice(value.end, continuation.end).split('\n').slice(1) : []
    if (!continuation || lines.every((line) => line.includes('=') && !/^\s*\[.*\]\s*$/.test(line))) return false
    this.#skipTo = continuation.end
    this.#refuse(continuation, {
      problem: `The value of ${quote(value.key!.name)} goes on over several lines, but an INI value must stay on one.`,
      repair: { title: 'Join the lines', line: continuation.joined },
    })
    return true
  }

  /** Whether a template's block tag stands in or after a line, and so may add to it. */
  #hasTag({ start }: Span): boolean {
    if (!this.#hasTags) return false
    const line = this.#file.lineAround(start)
    const written = this.#file.slice(line)
    return /\{%|%\{/.test(written) && written !== this.#text.slice(line.start, line.end)
  }

  #host(span: Span): void {
    const words = splitWords(this.#text, span)
    const name = words.shift()!
    const last = words.at(-1) ?? name
    const key = { name: name.text, start: name.start, end: name.end }
    const parent = this.#body
    const host = draftMap({ file: this.#file, start: span.start, end: last.end, notation: HOST_LINE, key, parent })
    addMember(parent, host)
    if (this.#hostNames.add(name.text).size > LIMITS.hosts) return this.#giveUp(name)
    const strays = words.filter(isStray)
    const hasTag = this.#hasTag(span)
    const isRefused = last.isUnclosed || (!hasTag && strays.some(({ text }) => !hasHole(text)))
    if (isRefused) this.#refuse(span, badHostLine(this.#file.slice(span), last.isUnclosed))
    else if (name.text.endsWith(':') || name.text === '---' || !name.text) this.#refuse(span, NOT_A_HOST)
    host.isOpen = isRefused || hasTag || strays.length > 0
    if (isRefused) return
    for (const word of words) if (!strays.length || !isStray(word)) addMember(host, this.#hostVariable(word, host))
    finishMap(host)
  }

  /** Reads no further, as millions of hosts would not fit in memory. */
  #giveUp({ start, end }: Span): void {
    this.#skipTo = Infinity
    // What was read would seem to lack the groups that follow.
    this.sections.length = 1
    this.errors.push({ kind: 'limit', place: { file: this.#file, start, end }, problem: TOO_MANY_HOSTS })
  }

  #hostVariable(word: Word, host: MapValue): Value {
    const equals = word.text.indexOf('=')
    const text = word.text.slice(equals + 1)
    const start = endInWord(word, equals + 1)
    const key = { name: interned(word.text.slice(0, equals)), start: word.start, end: start - 1 }
    const notation = start === word.start + equals + 1 ? HOST_VARIABLE : undefined
    const site = { file: this.#file, start, end: word.end, notation, key, parent: host }
    if (!mayBeLiteral(text)) return stringAt(site, text)
    const spanOf = spansInWord(this.#text, word, equals + 1)
    return this.#literal(site, { text, spanOf, notation: notation && IN_LITERAL }, true)
  }

  #literal(site: Site, setting: Setting, isShellWord: boolean): Value {
    const value = valueOf(site, setting, isShellWord)
    if (value.kind !== 'fault') return value
    const isTooDeep = value.reason === 'nesting'
    const problem = isTooDeep
      ? `This value is nested more than ${LIMITS.nesting} levels deep, which is the limit.`
      : 'Ansible cannot read the inventory, because this value has a list or dictionary where a key belongs.'
    this.errors.push({ kind: isTooDeep ? 'limit' : 'ini', place: site, problem, grounds: 'line' })
    return unknownAt(site)
  }

  #refuse({ start, end }: Span, { problem, help, repair }: Mistake): void {
    const place = { file: this.#file, start, end }
    const fix = repair && { title: repair.title, edits: replace(place, repair.line) }
    const consequence = 'Ansible cannot read the inventory.'
    const grounds = groundsOf(place, this.#body.start, this.#template)
    this.errors.push({ kind: 'ini', place, problem, consequence, help, fix, grounds })
  }
}
