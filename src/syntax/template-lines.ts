import type { SourceFile } from './source.ts'

/** Whether the line at an offset has text, and then a tag that may trim its line break and so join the next line. */
export function swallowsLineBreak(file: SourceFile, offset: number): boolean {
  const line = file.slice(file.lineAround(offset)).trim()
  return /(?:%|-\}|~)\}$/.test(line) && !/^(?:\{%[^%]*%|\{\{[^{}]*\}|%\{[^{}]*)\}$/.test(line)
}

/** The width that an `indent` filter in a text gives its output, and whether it first breaks the line. */
export function indentFilterIn(text: string): { width: number; breaksLine: boolean } | undefined {
  const [, breaksLine, width] = /\b(n?)indent[ (]+(?:width=)?(\d+)/.exec(text) ?? []
  return width ? { width: Number(width), breaksLine: breaksLine === 'n' } : undefined
}
