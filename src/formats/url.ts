import { parseAddress } from './address.ts'
import { hasControlCharacter } from './control.ts'
import type { Format } from './format.ts'
import { hasHole, HOLE } from './placeholder.ts'

/** Parts as written, except that the scheme is in lower case. An absent part is empty, and any part may have holes. */
interface Url {
  readonly scheme: string
  /** `user:password`, which no message may show. */
  readonly userinfo: string
  /** Without the port or the brackets of an IPv6 address. */
  readonly host: string
  readonly port: string
  readonly path: string
  readonly query: string
}

const PARTS = new RegExp(
  `^(?:([a-z${HOLE}][a-z\\d+.${HOLE}-]*):)?(?://([^/?#]*))?([^?#]*)(?:\\?([^#]*))?(?:#([^]*))?$`,
  'i',
)
const HOST_AND_PORT = new RegExp(`^(?:\\[([^]*)\\]|(?!\\[)([^:]*|[^]*(?=:[^:]*$)))(?::([\\d${HOLE}]*))?$`)
const USERINFO = new RegExp(`^[\\w.:~!$&'()*+,;=%@${HOLE}-]*$`)
/** In a host, only the `%` of a zone and bytes beyond ASCII may be escaped. */
const BAD_IN_HOST = /[ \\^`{|}]|%(?!25|[89a-f][\da-f])/i
const BAD_ESCAPE = /%(?![\da-f]{2})/i

/** A URL as Go's `url.Parse` reads it, far more leniently than a browser: `proxy:3128` has the scheme `proxy`. */
export function parseUrl(text: string | undefined): Url | undefined {
  if (text === undefined || hasControlCharacter(text)) return undefined
  const { 1: scheme = '', 2: authority = '', 3: path = '', 4: query = '', 5: fragment = '' } = PARTS.exec(text)!
  const at = authority.lastIndexOf('@')
  const userinfo = authority.slice(0, Math.max(at, 0))
  const hostAndPort = authority.slice(at + 1)
  const server = HOST_AND_PORT.exec(hostAndPort)
  if (!server || BAD_IN_HOST.test(hostAndPort) || (userinfo && !USERINFO.test(userinfo))) return undefined
  const isOpaque = scheme !== '' && !path.startsWith('/')
  if (text.includes('%') && [userinfo, isOpaque ? '' : path, fragment].some((part) => BAD_ESCAPE.test(part)))
    return undefined
  if (!scheme && /^[^/]*:/.test(path)) return undefined
  return {
    scheme: scheme.toLowerCase(),
    userinfo,
    host: server[1] ?? server[2] ?? '',
    port: server[3] ?? '',
    path,
    query,
  }
}

/** The host in a URL, in `host:port/path` or on its own, in lower case, unless a placeholder hides some of it. */
export function hostIn(text: string | undefined): string | undefined {
  if (parseAddress(text)) return text?.toLowerCase()
  const host = text && parseUrl(text.includes('://') ? text : `//${text}`)?.host
  return host && !hasHole(host) ? host.toLowerCase() : undefined
}

export const URI: Format = {
  expected: 'a URL that starts with a scheme, such as `https://`',
  test: (text) => Boolean(parseUrl(text)?.scheme),
}

/** A URL with one of these schemes. */
export function urlFormat(...schemes: string[]): Format {
  return {
    expected: `a URL that starts with ${schemes.map((scheme) => `\`${scheme}://\``).join(' or ')}`,
    test: (text) => schemes.includes(parseUrl(text)?.scheme ?? ''),
  }
}
