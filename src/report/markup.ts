import { printable } from '../support/quote.ts'

const LONGEST_PROSE = 2000

function backticksAround(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0)
  return '`'.repeat(Math.max(least, longest + 1))
}

/** Any text as a one-line code span, where it can mention nobody and embed nothing. */
export function code(text: string): string {
  const ticks = backticksAround(text, 1)
  const padding = ticks.length > 1 ? ' ' : ''
  return ticks + padding + printable(text) + padding + ticks
}

export function codeBlock(language: string, lines: readonly string[]): string {
  const fence = backticksAround(lines.join('\n'), 3)
  return [fence + language, ...lines, fence].join('\n')
}

export function shorten(text: string, longest: number): string {
  return text.length > longest ? `${text.slice(0, longest)}…` : text
}

/** A message as Markdown: its code spans stay, and nothing outside them has any effect. */
export function prose(message: string): string {
  return printable(shorten(message, LONGEST_PROSE)).replace(/`[^`]+`|[\\`*_~<>[\]&$@]/g, (match) => {
    if (match.length > 1) return match
    return match === '@' ? '@&#8203;' : `\\${match}`
  })
}

/** A bar would end its cell even inside a code span. */
export function tableRow(cells: readonly string[]): string {
  return `| ${cells.map((cell) => cell.replaceAll('|', '\\u007c')).join(' | ')} |`
}

export function paragraphs(...texts: (string | false | undefined)[]): string {
  return texts.filter(Boolean).join('\n\n')
}

/** The leading items that together take no more than `room`. */
export function fitting<T>(items: readonly T[], room: number, sizeOf: (item: T) => number): readonly T[] {
  const tooMany = items.findIndex((item) => (room -= sizeOf(item)) < 0)
  return tooMany < 0 ? items : items.slice(0, tooMany)
}
