import { endOfMatchPast } from '../../support/matches.ts'
import type { Budget } from './budget.ts'
import { nestingRefusal, parseFully, tokenRefusal } from './full-parser.ts'
import type { Refusal, YamlDocument } from './nodes.ts'
import { parseQuickly } from './quick-parser.ts'

/** Cuts a text more finely than the lexer does, and many times faster. Most line breaks are pieces too. */
const PIECE = /(?<=: )\w[\w./:-]{0,200}(?<!:)\r?\n|(?<=\w):\r?\n|[^\s,:#!"'|>[\]{}]+|[^ \t]/g

/** From this many on, the full parser's tree takes hundreds of megabytes, and is not built only to be refused. */
const MANY_TOKENS = 750_000

function mayHaveMore(tokens: number, text: string): boolean {
  return endOfMatchPast(tokens, PIECE, text) !== undefined
}

/** The documents of a text with every scalar left as a string, or where it passes a limit. */
export function parseDocuments(text: string, budget: Budget): YamlDocument[] | Refusal {
  const refusal = mayHaveMore(budget.tokens, text) && tokenRefusal(text, budget.tokens)
  if (refusal) {
    budget.tokens = 0
    return refusal
  }
  const parsed = parseQuickly(text) ?? ((mayHaveMore(MANY_TOKENS, text) && nestingRefusal(text)) || parseFully(text))
  if ('refusal' in parsed) return parsed
  budget.tokens -= parsed.tokens
  return parsed.documents
}
