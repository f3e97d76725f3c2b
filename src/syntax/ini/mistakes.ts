import { nearest } from '../../support/nearest.ts'
import { quote } from '../../support/quote.ts'
import type { Wording } from '../parsed.ts'
import { formatWord, splitWords } from './shell.ts'

/** Why Ansible refuses a line, and the line that its author almost surely meant. */
export interface Mistake extends Omit<Wording, 'consequence'> {
  readonly repair?: { readonly title: string; readonly line: string } | undefined
}

const LOOSE_HEADING = /^\[\s*([\w.-]+)(?:\s*:\s*([a-z]+))?\s*(?:\]\s*(?:[;#](.*))?)?$/is

/** The group and section type of a line that is nearly a heading. */
export function looseHeading(line: string): { group: string; type: string | undefined; mistake: Mistake } | undefined {
  const [, group, type, comment] = LOOSE_HEADING.exec(line) ?? []
  if (!group) return undefined
  const heading = `[${group}${type ? `:${type}` : ''}]`
  const problem =
    `A heading must be written as ${quote(heading)}, ` + 'with no spaces inside and at most a `#` comment after it.'
  const repair = { title: `Write ${quote(heading)}`, line: comment === undefined ? heading : `${heading} #${comment}` }
  return { group, type, mistake: { problem, repair } }
}

export const SECTION_TYPES = ['hosts', 'children', 'vars'] as const
export type SectionType = (typeof SECTION_TYPES)[number]

export function meantType(type: string): SectionType | undefined {
  const meant = nearest(type, SECTION_TYPES)
  return SECTION_TYPES.find((known) => known === meant || type.toLowerCase().startsWith(known.slice(0, 3)))
}

export function unknownType(line: string, type: string): Mistake {
  const meant = meantType(type)
  return {
    problem: `${quote(`:${type}`)} is not a kind of section.`,
    help: 'A heading may end in `:vars` or `:children`.',
    repair: meant && { title: `Write \`:${meant}\``, line: line.replace(`:${type}`, `:${meant}`) },
  }
}

export function notAnAssignment(line: string): Mistake {
  const [, name, value] = /^([a-z_]\w*)\s*:\s+(.+)$/is.exec(line) ?? []
  if (!name) return { problem: 'Every line of a `:vars` section must be `name=value` or a comment.' }
  return {
    problem: `${quote(name)} is set with a colon, as in YAML, but an INI inventory needs \`=\`.`,
    repair: { title: 'Use `=`', line: `${name}=${value}` },
  }
}

export function notAGroupName(line: string): Mistake {
  const uncommented = /^[^\s:;=]+\s+;/.test(line) ? line.replace(';', '#') : undefined
  return {
    problem: 'Every line of a `:children` section must be the name of one group.',
    help: 'Hosts and variables go elsewhere.',
    repair: uncommented === undefined ? undefined : { title: 'Start the comment with `#`', line: uncommented },
  }
}

export const NOT_A_HOST: Mistake = {
  problem: 'This is not a host name.',
  help: 'A line of YAML cannot stand in an INI inventory.',
}

/** The patterns below would be slow on a much longer line. */
const LONGEST_REPAIRED = 1000

/** A bracketed value that runs to the next variable, a comment or the end of the line. */
const BARE_LITERAL = /(?<=\s\w+=)[[{][^#]*?[\]}](?=\s+\w+=|\s+#|$)/g

const HOST_LINE_REPAIRS: [title: string, repair: (line: string) => string][] = [
  ['Remove the spaces around `=`', (line) => line.replace(/(?<=\s\w+)(?:\s+=\s*|=\s+(?=[^\s=]+(?:\s|$)))/g, '=')],
  ['Start the comment with `#`', (line) => line.replace(/(?<=\s);/, '#')],
  ['Put the value in quotes', (line) => line.replace(BARE_LITERAL, (literal) => formatWord(literal))],
  ['Close the quote', (line) => line.replace(/(?<==)(["'])(?:[\w./:-]+|[[{][^#]*?[\]}])(?=\s+\w+=|$)/, '$&$1')],
  ['Open the quote', (line) => line.replace(/(?<=\s\w+=)[\w./:-]+(["'])(?=\s|$)/, '$1$&')],
  ['Use `=`', (line) => line.replace(/(?<=\s[a-z_]\w*):\s+/gi, '=')],
]

function isHostLine(line: string): boolean {
  const words = splitWords(line, { start: 0, end: line.length })
  return words.every(({ text, isUnclosed }, index) => !isUnclosed && (index === 0 || /^\w+=/.test(text)))
}

export function badHostLine(line: string, isUnclosed: boolean): Mistake {
  const repairs = (line.length > LONGEST_REPAIRED ? [] : HOST_LINE_REPAIRS).map(([title, repair]) => ({
    title,
    line: repair(line),
  }))
  return {
    problem: isUnclosed
      ? 'A quote on this host line is never closed.'
      : 'After the host, every word must be `name=value`, with no spaces around `=` ' +
        'and quotes around a value that has spaces.',
    repair: repairs.find((repair) => repair.line !== line && isHostLine(repair.line)),
  }
}
