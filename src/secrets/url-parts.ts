import { HOLE } from '../formats/placeholder.ts'
import { matchesIn } from '../support/matches.ts'
import type { Span } from '../syntax/source.ts'

/** A scheme with its marks, whole or with a slip in them. */
const SCHEME = /:\/\/+|\bhttps?(?::\/?|;?\/\/?)(?=[^\s/])/gi
/** Not the `@` before an image's digest. */
const END_OF_USER = /@(?!sha\d{3}\b)/g
const WORD = /[^\s"',=[\]{}]+/g
/** After a colon: a port, more of an address, a digest or a template. */
const NO_PASSWORD = new RegExp(
  String.raw`^(?:\d{0,5}(?:[/?#;)]|$)|[\da-f]{0,4}:[\da-f:.]*(?:/|$)|[a-z]$|[$<%${HOLE}][A-Z_({<=${HOLE}])`,
)

function lastEndOfUser(text: string): number {
  return matchesIn(text, END_OF_USER).at(-1)?.index ?? text.lastIndexOf('%40')
}

/** Whether a word starts as `user:password` does, and not as `host:port`. */
function startsLikeLogin(word: string): boolean {
  const colon = word.search(/[:/?]/)
  return word[colon] === ':' && !NO_PASSWORD.test(word.slice(colon + 1))
}

/** In what follows a scheme. A password holds any character, so it runs to the last `@`. */
function userAfterScheme(text: string): Span | undefined {
  const word = /^[^\s"',]*/.exec(text)?.[0] ?? ''
  const end = lastEndOfUser(text)
  if (end < 0) {
    // The `@` itself is lost, and nothing tells where the host starts.
    const isLogin = !word.startsWith('[') && !/:[{<]/.test(word) && startsLikeLogin(word.replace(/[\]}]{1,9}$/, ''))
    return isLogin ? { start: 0, end: word.length } : undefined
  }
  const isWholeHost = /^(?:[\w-]+\.[\w.-]+|\[[\da-f:]+\])(?::\d+)?(?:\/[^@:]*)?$/i.test(word) && !word.includes('%40')
  return isWholeHost ? userWithoutScheme(text, word.length) : { start: 0, end }
}

/** `user:password@host` and `user@host/path`, but not a mail address. */
function userWithoutScheme(text: string, from = 0): Span | undefined {
  const end = lastEndOfUser(text)
  if (end < 0) return undefined
  for (const { 0: word, index } of text.slice(from).matchAll(WORD)) {
    const start = from + index
    if (start > end) break
    const at = lastEndOfUser(word)
    const hasColon = word.slice(0, Math.max(at, 0)).includes(':')
    if (at < 0 ? startsLikeLogin(word) : hasColon || /^(?:@|%40)[\w.-]+[:/]/.test(word.slice(at))) return { start, end }
  }
  return undefined
}

/** A query starts at its `?`, or where that is lost, at the first sign of one. */
const QUERY = /\?(?:(?<=[\w/] ?\?)(?=[\w%&?-]{1,80}=)|(?<=\/[^\s"',]{1,200})(?=[\w%&?=]))/
const QUERY_AFTER_SCHEME = /^[^\s"',?&#=]*[?&#=]/
const END_OF_QUERY = /["'](?![\w%&=])|\s(?:#|[a-z]+_\w+=)|$/

function queryIn(text: string, scheme: string | undefined): Span | undefined {
  // The path of an LDAP URL is made of `name=value` pairs.
  const marked = scheme === undefined || /ldaps?$/i.test(scheme) ? undefined : QUERY_AFTER_SCHEME.exec(text)?.[0].length
  const start = marked ?? (text.includes('?') ? text.search(QUERY) + 1 : 0)
  if (!start) return undefined
  const query = text.slice(start)
  // The name of the first parameter is often what a finding is about.
  const name = /^[A-Za-z-]{1,20}\d{0,3}(?:sum)?=(?=[^\s=])/.exec(text[start - 1] === '?' ? query : '')?.[0] ?? ''
  return { start: start + name.length, end: start + query.search(END_OF_QUERY) }
}

/** The rest of a URL, folded onto a line of its own. */
const FOLDED = /^ +[^\s#{}[\]-]\S*$(?<!:)/
const PROXY = /https?_?proxy["']?(?::\s|=)[\s"']{0,9}(?:\w{1,9}:\/\/)?(?:[^\s@]{0,200}@|[\w.-]{1,200}:\d{1,5}:)?/i

/** A login with no `@` after it, which only a proxy's key tells from `image:tag`. It may follow the host. */
function loginOfProxy(line: string): Span | undefined {
  const match = PROXY.exec(line)
  if (!match) return undefined
  const start = match.index + match[0].length
  const word = /^[\w.\\-]+:(?![/{<])\S+/.exec(line.slice(start))?.[0] ?? ''
  return startsLikeLogin(word.replace(/["',\]}]{1,9}$/, '')) && !word.includes('@')
    ? { start, end: start + word.length }
    : undefined
}

function partsInLine(line: string, offset: number, spans: Span[]): void {
  const add = (span: Span | undefined, at: number): void => {
    if (span && span.end > span.start) spans.push({ start: offset + at + span.start, end: offset + at + span.end })
  }
  const schemes = matchesIn(line, SCHEME)
  const head = line.slice(0, schemes[0]?.index)
  add(loginOfProxy(line), 0)
  add(userWithoutScheme(head), 0)
  add(queryIn(head, undefined), 0)
  for (const [position, { 0: marks, index }] of schemes.entries()) {
    const start = index + marks.length
    const rest = line.slice(start, schemes[position + 1]?.index)
    const user = userAfterScheme(rest)
    const host = user?.start === 0 ? user.end : 0
    add(user, start)
    add(queryIn(rest.slice(host), line.slice(Math.max(0, index - 5), index)), start + host)
  }
}

const MAY_HOLD_URL = /[@?]|\/\/|%40|http/i

/** The user parts and queries of all that may be a URL or an image reference, however malformed. */
export function privateUrlParts(text: string): Span[] {
  const spans: Span[] = []
  if (!MAY_HOLD_URL.test(text)) return spans
  let isInUrl = false
  const lines = /[^\r\n]+/g
  for (let match; (match = lines.exec(text));) {
    const { 0: line, index } = match
    const isFolded: boolean = isInUrl && FOLDED.test(line) && !line.includes('://')
    isInUrl = isFolded || line.slice(line.lastIndexOf(' ') + 1).includes('://')
    if (isFolded) spans.push({ start: index, end: index + line.length })
    if (MAY_HOLD_URL.test(line)) partsInLine(line, index, spans)
  }
  return spans
}
