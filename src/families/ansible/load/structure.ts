import { Field } from '../../../syntax/field.ts'
import { locateLiteral } from '../../../syntax/python/locate.ts'
import { parseLiteral } from '../../../syntax/python/parse.ts'
import { withPythonWords } from '../../../syntax/python/repair.ts'

/**
 * A variable as a role gets it through `"{{ name }}"`, which turns text that looks like a list or dictionary into one,
 * JSON's `true` included. Findings inside such text go on the whole value, and have no fix.
 */
export function structureOf(variable: Field): Field {
  const { value, parent, step, text: written = '' } = variable
  if (value?.kind !== 'scalar' || !/^[[{]/.test(written)) return variable
  const text = withPythonWords(written)
  const literal = parseLiteral(text)
  if (literal.kind === 'fault') return variable
  const { file, start, end, key } = value
  const site = { file, start, end, key, parent: value.parent, notation: undefined }
  return new Field(
    locateLiteral(literal, site, { text, spanOf: () => ({ start, end }), notation: undefined }),
    parent,
    step,
  )
}
