import { Composer, Lexer, Parser, YAMLParseError, type CST, type Document, type YAMLError } from 'yaml'
import { LIMITS, TOO_DEEP, TOO_MANY_TOKENS } from '../../support/limits.ts'
import { endOfMatchPast } from '../../support/matches.ts'
import type { Budget } from './budget.ts'

export { isAlias, isMap, isScalar } from 'yaml'
export type { ParsedNode as YamlNode, YAMLError as YamlError } from 'yaml'

interface LexerInternals {
  indentNext: number
  parseQuotedScalar: () => Generator<string, string>
  parseFlowCollection: () => Generator<string, string>
}

/**
 * libyaml, which the installer and Ansible follow, lets a quoted value or a bracketed list go on at any indentation.
 * `yaml` has no option for that, so this lexer expects no indentation inside those two.
 */
class LenientLexer extends Lexer {}

for (const method of ['parseQuotedScalar', 'parseFlowCollection'] as const) {
  const lex = (Lexer.prototype as unknown as LexerInternals)[method]
  ;(LenientLexer.prototype as unknown as LexerInternals)[method] = function* (this: LexerInternals) {
    const { indentNext } = this
    this.indentNext = 0
    const state = yield* lex.call(this)
    this.indentNext = indentNext
    return state
  }
}

/** Complaints of `yaml` about text that libyaml takes. */
const TOLERATED = /^(?:Comments must be separated|Unresolved tag|Invalid escape sequence \\')/

/** `yaml` lets a tab start a blank line or a comment, but libyaml does so only inside brackets. */
function strayTab(text: string, { offset, stack }: Parser): YAMLError | undefined {
  const isStray = (offset === 0 || text[offset - 1] === '\n') && !stack.some(({ type }) => type === 'flow-collection')
  return isStray ? new YAMLParseError([offset, offset + 1], 'TAB_AS_INDENT', 'Stray tab') : undefined
}

function lineBreaksIn(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

/** The control characters by which the lexer talks to the parser. They stand nowhere in the text. */
const SIGNALS = new Set(['\x02', '\x18', '\x1f'])

/** Counts keys, values, marks, comments, blank lines and the further lines of a value. */
class TokenCount {
  total = 0
  #isLineEmpty = true

  add(lexeme: string): void {
    if (lexeme === '\n' || lexeme === '\r\n') {
      if (this.#isLineEmpty) this.total++
      this.#isLineEmpty = true
    } else if (lexeme.charCodeAt(0) > 32 || lexeme.includes('\n')) {
      this.total += 1 + lineBreaksIn(lexeme)
      this.#isLineEmpty = false
    }
  }
}

/** Cuts a text more finely than the lexer does, and many times faster. */
const PIECE = /[^\s,:#!"'|>[\]{}]+|[^ \t]/g

/** Where a text passes a number of tokens. The lexer alone keeps nothing in memory. */
function offsetPast(most: number, text: string): number | undefined {
  if (endOfMatchPast(most, PIECE, text) === undefined) return undefined
  const count = new TokenCount()
  let offset = 0
  for (const lexeme of new LenientLexer().lex(text)) {
    count.add(lexeme)
    if (count.total > most) return offset
    if (!SIGNALS.has(lexeme)) offset += lexeme.length
  }
  return undefined
}

export interface YamlDocument {
  readonly contents: Document.Parsed['contents']
  readonly start: number
  readonly end: number
  readonly error: YAMLError | undefined
}

/** The documents of a text with every scalar left as a string, or where it passes a limit. */
export function parseDocuments(text: string, budget: Budget): YamlDocument[] | { refusal: string; offset: number } {
  const offset = offsetPast(budget.tokens, text)
  if (offset !== undefined) {
    budget.tokens = 0
    return { refusal: TOO_MANY_TOKENS, offset }
  }
  const parser = new Parser()
  const tokens: CST.Token[] = []
  const tabByDocument: (YAMLError | undefined)[] = []
  let documents = 0
  const count = new TokenCount()
  for (const lexeme of new LenientLexer().lex(text)) {
    count.add(lexeme)
    if (lexeme[0] === '\t') tabByDocument[documents] ??= strayTab(text, parser)
    for (const token of parser.next(lexeme)) {
      tokens.push(token)
      if (token.type === 'document') documents++
    }
    // Beside the collections, the stack holds the document and one scalar.
    if (parser.stack.length > LIMITS.nesting + 2) return { refusal: TOO_DEEP, offset: parser.offset - 1 }
  }
  budget.tokens -= count.total
  tokens.push(...parser.end())
  // The library's own search for repeated keys is quadratic.
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false, prettyErrors: false })
  return Array.from(composer.compose(tokens, true, text.length), ({ contents, range, errors }, index) => ({
    contents,
    start: range[0],
    end: range[2],
    error: errors
      .concat(tabByDocument[index] ?? [])
      .filter(({ message }) => !TOLERATED.test(message))
      .sort((a, b) => a.pos[0] - b.pos[0])[0],
  }))
}
