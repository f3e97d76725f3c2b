import { endOfString, matchAt, wordAmong, type Token } from '../tokens.ts'
import { TemplateFault, type Source } from '../tree.ts'

const SPACE = /[ \t\r\n]*/y
const CLOSER = /[ \t\r\n]-\}\}|\}\}/y
const WORDS = [
  ['number', /[-+]?\.?\d(?:[\w.]|(?<=[eEpP])[-+])*/y],
  // Fields and variables are names too, with their dot or dollar sign.
  ['name', /[.$][\p{L}\p{Nd}_]*|[\p{L}_][\p{L}\p{Nd}_]*/uy],
  ['mark', /:=|[=|(),]/y],
] as const

export function* lexGo({ text, placeOf }: Source): Generator<Token, undefined> {
  function fail(message: string, start: number, length: number): never {
    throw new TemplateFault(message, placeOf(start, start + length))
  }

  function wordAt(start: number): Token {
    if ('"\'`'.includes(text.charAt(start))) {
      const isRaw = text[start] === '`'
      const end = isRaw ? text.indexOf('`', start + 1) + 1 : (endOfString(text, start) ?? 0)
      const written = text.slice(start, end)
      if (end === 0 || (!isRaw && written.includes('\n'))) fail('This quote is never closed.', start, 1)
      return { kind: 'string', text: written, start, end }
    }
    return wordAmong(WORDS, text, start) ?? fail('A Go template allows this character only inside quotes.', start, 1)
  }

  for (let at = 0; at < text.length;) {
    const found = text.indexOf('{{', at)
    const start = found < 0 ? text.length : found
    const trims = /^-[ \t\r\n]/.test(text.slice(start + 2, start + 4))
    let end = start
    if (trims) while (end > at && ' \t\r\n'.includes(text.charAt(end - 1))) end--
    if (end > at) yield { kind: 'text', text: text.slice(at, end), start: at, end }
    if (found < 0) break
    at = start + (trims ? 4 : 2)
    const isComment = text.startsWith('/*', at)
    if (isComment) {
      at = text.indexOf('*/', at + 2) + 2
      if (at === 1) fail('This comment is never closed.', start, 2)
      if (!matchAt(CLOSER, text, at)) fail('The tag must end right after its comment.', at - 2, 2)
    } else yield { kind: 'open', text: '{{', start, end: at }
    let closer
    while (!(closer = matchAt(CLOSER, text, at))) {
      if (at >= text.length) fail('This tag is never closed.', start, 2)
      const token = ' \t\r\n'.includes(text.charAt(at)) ? undefined : wordAt(at)
      at = token?.end ?? at + 1
      if (token) yield token
    }
    if (!isComment) yield { kind: 'close', text: '}}', start: at, end: at + closer.length }
    at += closer.length
    if (closer !== '}}') at += matchAt(SPACE, text, at)?.length ?? 0
  }
  return undefined
}
