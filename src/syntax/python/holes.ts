import { isBracketedLiteral, withPythonWords } from './repair.ts'

const STRING = /'(?:[^'\\]|\\.){0,2000}'|"(?:[^"\\]|\\.){0,2000}"/g
/** What a template may write between the members of a list or dictionary: nothing, a value, or more members. */
const FILLINGS = ['', '0', ',', ',0', '0,', '0:0', ',0:0', '0:0,', ':0', '[', ']', '{', '}', "'"]
const MOST_HOLES = 3
const LONGEST = 5000

function mayBeFilled(text: string, [next, ...rest]: readonly string[]): boolean {
  if (next === undefined) return isBracketedLiteral(text)
  return FILLINGS.some((filling) => mayBeFilled(text + filling + next, rest))
}

/** Whether a text with holes is no Python literal, however they are filled. Past the limits it may be one. */
export function isBrokenAroundHoles(text: string): boolean {
  if (text.length > LONGEST) return false
  const [first = '', ...rest] = withPythonWords(text.replace(STRING, "''")).split(/\uE000+/)
  return rest.length <= MOST_HOLES && !mayBeFilled(first, rest)
}
