import { hasHole } from '../../formats/placeholder.ts'
import { stringAt, type Site } from '../draft.ts'
import { locateLiteral, type Setting } from '../python/locate.ts'
import { parseLiteral, type LiteralError } from '../python/parse.ts'
import type { Value } from '../value.ts'

const LITERAL_START = /^\s*(?!\d+\.\d+\.)(?:[-+\d.[({]|[bru]{0,2}["']|True|False|None|set *\()/i

/** Rules out most words and addresses, which the parser then need not see. */
export function mayBeLiteral(text: string): boolean {
  return LITERAL_START.test(text)
}

/** What Ansible makes of the text after `=`: a Python literal if it is one, and else the text. */
export function valueOf(site: Site, setting: Setting, isShellWord: boolean): Value | LiteralError {
  const { text } = setting
  const literal = parseLiteral(text)
  if (literal.kind === 'fault') return literal.reason === 'syntax' || hasHole(text) ? stringAt(site, text) : literal
  return locateLiteral(literal, isShellWord ? site : { ...site, ...setting.spanOf(literal) }, setting)
}
