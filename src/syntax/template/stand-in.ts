import type { ReadError } from '../parsed.ts'
import type { SourceFile } from '../source.ts'

/** Why a file of variables cannot be read. One that stands in for the real file may yet be filled in. */
export interface VariablesError extends ReadError {
  readonly isStandIn?: true
}

const CONTENT = /^(?!---)[ \t]*[^\s#].*/gm
const VARIABLES_OR_NONE = /:(?:\s|$)|["']:|^\s*(?:!!\w+ +)?(?:\{ *\}|\[ *\]|null|~|""|''|\.\.\.)\s*(?:#|$)/

/** For a file of variables that reads without a fault: whether it is one line with no key, and so a placeholder. */
export function standInErrors(file: SourceFile): VariablesError[] {
  const [first, second] = file.text.matchAll(CONTENT)
  if (!first || second || VARIABLES_OR_NONE.test(first[0])) return []
  const problem = 'This file holds a placeholder in place of variables, so what it should set was not checked.'
  return [{ kind: 'yaml', place: { file, ...file.lineAround(first.index) }, problem, isStandIn: true }]
}
