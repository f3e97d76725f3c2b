import { hasHole } from '../../formats/placeholder.ts'
import { stringAt, type Site } from '../draft.ts'
import { locateLiteral, type Setting } from '../python/locate.ts'
import { parseLiteral, type LiteralError } from '../python/parse.ts'
import type { Value } from '../value.ts'

/** Rules out most words and addresses before the parser sees them. */
const MAY_BE_LITERAL = /^\s*(?!\d+\.\d+\.)(?:[-+\d.[({]|[bru]{0,2}["']|True|False|None|set *\()/i

/** What Ansible makes of the text after `=`: a Python literal if it is one, and else the text. */
export function valueOf(site: Site, setting: Setting, isShellWord: boolean): Value | LiteralError {
  const { text } = setting
  const literal = MAY_BE_LITERAL.test(text) ? parseLiteral(text) : undefined
  if (literal?.kind === 'fault' && literal.reason !== 'syntax' && !hasHole(text)) return literal
  if (!literal || literal.kind === 'fault') return stringAt(site, text)
  return locateLiteral(literal, isShellWord ? site : { ...site, ...setting.spanOf(literal) }, setting)
}
