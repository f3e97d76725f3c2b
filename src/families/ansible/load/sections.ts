import { quote } from '../../../support/quote.ts'
import { headingOf } from '../../../syntax/field.ts'
import type { SectionType } from '../../../syntax/ini/mistakes.ts'
import { readIni } from '../../../syntax/ini/read.ts'
import { linesInView } from '../../../syntax/lines.ts'
import type { Parsed, ReadError } from '../../../syntax/parsed.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { Template, View } from '../../../syntax/template/template.ts'
import { implied, type Value } from '../../../syntax/value.ts'
import { isVaulted } from '../../../syntax/yaml/read.ts'
import { resolvePlain } from '../../../syntax/yaml/scalars.ts'
import { inView } from '../../../syntax/yaml/view.ts'
import { UNREADABLE } from '../consequences.ts'
import { isEmpty, readMapping, templateOf } from './mapping.ts'
import { keyOf, nameOf } from './member.ts'
import { extensionOf, VARS_EXTENSIONS } from './vars-files.ts'

/** What one place in an inventory says about a group, in either syntax. */
export interface Section {
  readonly type: SectionType
  /** Its key is the group's name. */
  readonly heading: Value
  /** The variables, hosts or child groups. It is open or unknown where a template may add some. */
  readonly body: Value
  /** The hosts or child groups, each under its name. One that the view hides is unknown. */
  readonly members: readonly Value[]
}

export interface InventoryFile extends Parsed {
  /** A script, a plug-in's settings or an encrypted file, whose groups we cannot see. */
  readonly isOpaque: boolean
  sections(view: View): readonly Section[]
}

/** The first line that says something tells YAML from INI, whatever the file's name. */
function isYaml(masked: string): boolean {
  const line = /^[^\S\n\r]*([^\s#;].*)/m.exec(masked)?.[1] ?? ''
  return /^(?:---|%YAML|- |\{|[^\s[]\S*:(?:\s|$))/.test(line)
}

export function readInventoryFile(file: SourceFile, isLiteral = false): InventoryFile {
  const template = templateOf(file, isLiteral)
  if (isVaulted(file.text) || (file.text.startsWith('#!') && !/^\[\w+:(?:children|vars)\]/m.test(file.text))) {
    return { file, template, errors: [], isOpaque: true, sections: () => [] }
  }
  // A template or an example is judged as the file that will be made of it.
  const mayBeYaml = !isLiteral || VARS_EXTENSIONS.includes(extensionOf(file.path))
  return mayBeYaml && isYaml(template.masked)
    ? readYamlInventory(file, template, isLiteral)
    : readIniInventory(file, template)
}

function readIniInventory(file: SourceFile, template: Template): InventoryFile {
  const { errors, sections } = readIni(file, template)
  const sectionsIn = (view: View): Section[] =>
    sections.map(({ type, body: heading }) => {
      const isShown = view(template.branchAt(heading.start))
      const body = linesInView(heading, template, isShown ? view : () => false)
      return { type, heading, body, members: body.members }
    })
  return { file, template, errors, isOpaque: false, sections: sectionsIn }
}

function readYamlInventory(file: SourceFile, template: Template, isLiteral: boolean): InventoryFile {
  const { root, errors } = readMapping(file, isLiteral, template)
  const isOpaque = root?.kind === 'unknown' || (root?.kind === 'map' && root.entries.has('plugin'))
  const groups = isOpaque ? undefined : root
  const sections = (view: View): Section[] => (groups ? sectionsOfGroups(inView(groups, template, view)) : [])
  const misshapen = sections(() => true).flatMap(shapeProblems)
  return { file, template, errors: [...errors, ...misshapen], isOpaque, sections }
}

/** Ansible takes a string where it wants a map for that map's one key. */
function membersOf(body: Value): Value[] {
  if (body.kind === 'map') return [...body.entries.values()]
  if (body.kind !== 'scalar' || typeof body.value !== 'string') return []
  return [{ ...implied(null, body), key: { name: body.value, start: body.start, end: body.end } }]
}

function sectionsOfGroups(groups: Value): Section[] {
  return membersOf(groups).flatMap((heading) => {
    // Naming a group declares it.
    const sections: Section[] = [{ type: 'hosts', heading, body: heading, members: [] }]
    if (heading.kind === 'unknown') sections.push({ type: 'children', heading, body: heading, members: [] })
    if (heading.kind !== 'map') return isMapLike(heading) ? sections : []
    for (const [type, body] of heading.entries) {
      if (type !== 'hosts' && type !== 'children' && type !== 'vars') continue
      const nested = type === 'children' ? sectionsOfGroups(body) : []
      for (const section of nested) sections.push(section)
      sections.push({ type, heading, body, members: membersOf(body) })
    }
    return sections
  })
}

function isMapLike(value: Value): boolean {
  return value.kind === 'map' || value.kind === 'unknown' || (value.kind === 'scalar' && value.value === null)
}

function shapeProblems({ type, heading, body, members }: Section): ReadError[] {
  const refuse = (value: Value, what: string): ReadError => ({
    kind: 'yaml',
    place: headingOf(value),
    problem: `${quote(nameOf(value))} must be a map of ${what}.`,
    consequence: UNREADABLE,
  })
  if (!isMapLike(body) && !members.length) return [refuse(body, `the ${type} of ${quote(nameOf(heading))}`)]
  if (type === 'vars') return []
  const unnamed = [heading, ...members].filter(
    (value) => !nameOf(value) || typeof resolvePlain(value.file.slice(keyOf(value)), 'ansible') !== 'string',
  )
  if (unnamed.length) {
    return unnamed.map((value) => ({
      kind: 'yaml',
      place: headingOf(value),
      problem: 'The name of a host or group must be text.',
      consequence: UNREADABLE,
      help: 'Put it in quotes.',
    }))
  }
  const misfits = members.filter((member) => !isMapLike(member) && (type === 'children' || !isEmpty(member)))
  return misfits.map((member) => refuse(member, type === 'hosts' ? 'variables' : '`hosts`, `children` and `vars`'))
}
