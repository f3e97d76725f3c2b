import type { SourceFile } from './source.ts'

/** Whether the line at an offset has text, and then a tag that may trim its line break and so join the next line. */
export function swallowsLineBreak(file: SourceFile, offset: number): boolean {
  const line = file.slice(file.lineAround(offset)).trim()
  return /(?:%|-\}|~)\}$/.test(line) && !/^(?:\{%[^%]*%|\{\{[^{}]*\}|%\{[^{}]*)\}$/.test(line)
}
