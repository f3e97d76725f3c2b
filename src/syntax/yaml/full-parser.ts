import type * as Yaml from 'yaml'
import type { CST, Lexer, ParsedNode, Parser, YAMLError } from 'yaml'
import { LIMITS, TOO_DEEP, TOO_MANY_TOKENS } from '../../support/limits.ts'
import { lazy } from '../../support/memoized.ts'
import { lineBreaksIn } from '../source.ts'
import type { Documents, Refusal, YamlNode } from './nodes.ts'

/** Few runs need it, and reading is synchronous. The nearest `package.json` says where `#yaml` lies. */
const library = lazy(
  () => process.getBuiltinModule('node:module').createRequire(import.meta.url)('#yaml') as typeof Yaml,
)

interface LexerInternals {
  indentNext: number
  parseQuotedScalar: () => Generator<string, string>
  parseFlowCollection: () => Generator<string, string>
}

/**
 * libyaml, which the installer and Ansible follow, lets a quoted value or a bracketed list go on at any indentation.
 * `yaml` has no option for that, so this lexer expects no indentation inside those two.
 */
const lenientLexer = lazy((): typeof Lexer => {
  class LenientLexer extends library().Lexer {}
  const internals = LenientLexer.prototype as unknown as LexerInternals
  for (const method of ['parseQuotedScalar', 'parseFlowCollection'] as const) {
    const lex = internals[method]
    internals[method] = function* (this: LexerInternals) {
      const { indentNext } = this
      this.indentNext = 0
      const state = yield* lex.call(this)
      this.indentNext = indentNext
      return state
    }
  }
  return LenientLexer
})

function lexemesOf(text: string): Iterable<string> {
  return new (lenientLexer())().lex(text)
}

/** Complaints of `yaml` about text that libyaml takes. */
const TOLERATED = /^(?:Comments must be separated|Unresolved tag|Invalid escape sequence \\')/

/** `yaml` lets a tab start a blank line or a comment, but libyaml does so only inside brackets. */
function strayTab(text: string, { offset, stack }: Parser): YAMLError | undefined {
  const isStray = (offset === 0 || text[offset - 1] === '\n') && !stack.some(({ type }) => type === 'flow-collection')
  return isStray ? new (library().YAMLParseError)([offset, offset + 1], 'TAB_AS_INDENT', 'Stray tab') : undefined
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

/** Where a text passes a number of tokens. The lexer alone keeps nothing in memory. */
export function tokenRefusal(text: string, most: number): Refusal | undefined {
  const count = new TokenCount()
  let offset = 0
  for (const lexeme of lexemesOf(text)) {
    count.add(lexeme)
    if (count.total > most) return { refusal: TOO_MANY_TOKENS, offset }
    if (!SIGNALS.has(lexeme)) offset += lexeme.length
  }
  return undefined
}

function depthRefusal({ stack, offset }: Parser): Refusal | undefined {
  // Beside the collections, the stack holds the document and one scalar.
  return stack.length > LIMITS.nesting + 2 ? { refusal: TOO_DEEP, offset: offset - 1 } : undefined
}

/** Where a text is nested too deeply, found without keeping its tree. The parser looks back two items at most. */
export function nestingRefusal(text: string): Refusal | undefined {
  const parser = new (library().Parser)()
  for (const lexeme of lexemesOf(text)) {
    for (const steps = parser.next(lexeme); !steps.next().done;);
    const refusal = depthRefusal(parser)
    if (refusal) return refusal
    const top = parser.stack.at(-1)
    if (top && 'items' in top && top.items.length > 8) top.items.splice(0, top.items.length - 2)
  }
  return undefined
}

function nodeOf(node: ParsedNode): YamlNode {
  const { isAlias, isMap, isScalar } = library()
  const { 0: start, 1: end } = node.range
  const { anchor, tag } = node
  if (isAlias(node)) return { kind: 'alias', text: node.source, start, end, anchor, tag }
  if (isScalar(node))
    return { kind: node.type === 'PLAIN' ? 'plain' : 'string', text: node.source, start, end, anchor, tag }
  const isFlow = node.flow === true
  if (!isMap(node)) return { kind: 'list', items: node.items.map(nodeOf), isFlow, start, end, anchor, tag }
  const items = node.items.map(({ key, value }) => ({ key: nodeOf(key), value: value ? nodeOf(value) : undefined }))
  return { kind: 'map', items, isFlow, start, end, anchor, tag }
}

/** Reads any text, and tells of each document's first error. */
export function parseFully(text: string): Documents | Refusal {
  const { Composer, Parser } = library()
  const parser = new Parser()
  const tokens: CST.Token[] = []
  const tabByDocument: (YAMLError | undefined)[] = []
  let ended = 0
  const count = new TokenCount()
  for (const lexeme of lexemesOf(text)) {
    count.add(lexeme)
    if (lexeme[0] === '\t') tabByDocument[ended] ??= strayTab(text, parser)
    for (const token of parser.next(lexeme)) {
      tokens.push(token)
      if (token.type === 'document') ended++
    }
    const refusal = depthRefusal(parser)
    if (refusal) return refusal
  }
  tokens.push(...parser.end())
  // The library's own search for repeated keys is quadratic.
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false, prettyErrors: false })
  const documents = Array.from(composer.compose(tokens, true, text.length), ({ contents, range, errors }, index) => {
    const [error] = errors
      .concat(tabByDocument[index] ?? [])
      .filter(({ message }) => !TOLERATED.test(message))
      .sort((a, b) => a.pos[0] - b.pos[0])
    return { contents: contents && !error ? nodeOf(contents) : undefined, start: range[0], end: range[2], error }
  })
  return { documents, tokens: count.total }
}
