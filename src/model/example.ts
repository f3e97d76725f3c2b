import type { Example, Snippet } from './page.ts'

/** An example made by replacing one piece of a valid snippet. */
export function mutate(
  right: Snippet,
  piece: string,
  fault: string,
  setting?: Pick<Example, 'release' | 'method'>,
): Example {
  const wrong =
    typeof right === 'string'
      ? right.replace(piece, fault)
      : Object.fromEntries(Object.entries(right).map(([name, text]) => [name, text.replace(piece, fault)]))
  return { ...setting, wrong, right }
}

/** Lines to add at the end of a snippet, at this depth. */
export function indented(lines: readonly string[], spaces: number): string {
  return lines.map((line) => `\n${' '.repeat(spaces)}${line}`).join('')
}
