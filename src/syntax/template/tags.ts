import { LIMITS } from '../../support/limits.ts'
import type { Span } from '../source.ts'
import type { Why } from '../value.ts'

/** What a piece of template syntax does to the text around it. */
export type Role = 'value' | 'silent' | 'if' | 'loop' | 'else' | 'end' | 'capture' | 'define'

export interface Tag extends Span {
  readonly role: Role
}

const ROLE_BY_KEYWORD = new Map(
  Object.entries({
    if: 'if with unless',
    loop: 'for range',
    else: 'else elif elsif',
    end: 'end endif endfor endwith endset endmacro endcall endblock endfilter',
    capture: 'macro call',
    define: 'define block filter',
    value: 'include template',
  }).flatMap(([role, keywords]) => keywords.split(' ').map((keyword) => [keyword, role as Role])),
)

const CLOSERS: Record<string, string> = { '{{': '}}', '{%': '%}', '{#': '#}', '%{': '}', '<%': '%>', '${': '}' }
const LONGEST_TAG = 4000

const OPENER = /\{\{|\{%|\{#(?<![^\s}]..)|%\{(?=~? *(?:if|for|else|end))|<%|\$\{/

/** Each of these is a whole value tag. */
const PLACEHOLDERS = [
  // `$apr1$...` is a password hash, not a variable.
  /\$[A-Z_][A-Z0-9_]*(?![\w$])|\$(?<![\w$].)[a-zA-Z]\w*(?![\w$])/,
  /\$\([^()\n]{1,200}\)|\(\([\w./-]{1,80}\)\)|%\(\w{1,80}\)[sd]|#\{[\w.]{1,80}\}#?/,
  /\[\[ [^\]\n]{1,200} \]\]|#@(?<=: ..).+/,
  /< ?[^\s<>:=][^<>\n]{0,200}>/,
  // `ose-{component}` has lost its dollar sign, and `{1..3}` is a shell's range.
  /\{(?!component|version)(?:\.?[\w-]){1,80}\}/,
  /\[(?<=[:=] ?.)(?:[A-Z]{1,40}_[A-Z_]{1,80}|(?:[Yy]our|YOUR|[Ii]nsert|INSERT)[\w -]{1,80})\]/,
  /@@?[A-Z_]{3,80}@@?|%%?[A-Z_]{3,80}%%?|##?[A-Z_]{3,80}##?/,
  // In lower case only at the start of a word, for `user:p@ss@proxy` and `p%abc%21` are literal.
  /@(?<![^\s.="'].)@?\w{2,80}@@?|%(?<![^\s.="'].)%?[A-Za-z]\w{2,80}%%?/,
  /\*\*\*(?<=(?:[:=-] |=)...)\**|ENC\[AES256_GCM,[\w:,+/=]*\]/,
]

/** Each alternative starts with plain text, which keeps the search fast. */
const OPENERS = new RegExp([OPENER, ...PLACEHOLDERS].map(({ source }) => source).join('|'), 'g')

function isBracedComment(body: string): boolean {
  return /^(?:!|-? *\/\*)/.test(body)
}

/** Go templates and Handlebars keep their blocks and comments in the braces that Jinja has only for values. */
function roleInBraces(body: string, keyword: string): Role {
  if (isBracedComment(body) || /^-?\s*\$\w+ *:?=/.test(body)) return 'silent'
  if (/^[#^]\w/.test(body)) return /^(?:\^|#if|#unless)/.test(body) ? 'if' : 'loop'
  if (/^\/\w/.test(body)) return 'end'
  return keyword === 'for' ? 'value' : (ROLE_BY_KEYWORD.get(keyword) ?? 'value')
}

function roleOf(opener: string, body: string): Role {
  if (opener === '${') return 'value'
  if (opener === '{#') return 'silent'
  const keyword = /^[-+~]?\s*([a-z]+)(?![\w.|])/.exec(body)?.[1] ?? ''
  if (opener === '{{') return roleInBraces(body, keyword)
  const role = ROLE_BY_KEYWORD.get(keyword)
  if (opener === '<%') return body.startsWith('=') ? 'value' : (role ?? (/\bdo\b/.test(body) ? 'loop' : 'silent'))
  return keyword === 'set' && !body.includes('=') ? 'capture' : (role ?? 'silent')
}

/** openshift-ansible fills these into image patterns itself: `ose-${component}:${version}`. */
function isImagePattern(text: string, start: number, body: string): boolean {
  return body === 'component' || (body === 'version' && text.endsWith('${component}:', start))
}

/** The line so far, or as much of it as a test needs. */
export function lineBefore(text: string, offset: number): string {
  const before = text.slice(Math.max(0, offset - LONGEST_TAG), offset)
  return before.slice(before.lastIndexOf('\n') + 1)
}

export function isInComment(text: string, offset: number): boolean {
  return /(?:^|\s)#|^;/.test(lineBefore(text, offset))
}

/** Windows writes these two in its list of hosts that bypass the proxy. */
function isBypassEntry(text: string, start: number, written: string): boolean {
  if (written !== '<local>' && written !== '<-loopback>') return false
  return text[start + written.length] === ';' || /; ?$|no_?proxy/i.test(lineBefore(text, start))
}

/** The template syntax and placeholders in a text, in order, whichever engine they are for. Stops past the limit. */
export function tagsIn(text: string): Tag[] {
  const tags: Tag[] = []
  const nextCloser = new Map<string, number>()
  OPENERS.lastIndex = 0
  for (let match; tags.length <= LIMITS.templateTags && (match = OPENERS.exec(text));) {
    const { 0: opener, index: start } = match
    const closer = CLOSERS[opener]
    if (!closer) {
      if (!isBypassEntry(text, start, opener)) tags.push({ role: 'value', start, end: OPENERS.lastIndex })
      continue
    }
    // Remembering the closer keeps many openers without one from each searching the rest of the text.
    let close = nextCloser.get(closer) ?? 0
    if (close >= 0 && close < start + 2) nextCloser.set(closer, (close = text.indexOf(closer, start + 2)))
    if (close < 0 || (opener !== '{#' && close - start > LONGEST_TAG)) continue
    const body = text.slice(start + 2, close)
    // A stray `{{` in a password must not swallow the lines up to the braces of a pull secret.
    if ((opener === '${' || (opener === '{{' && !isBracedComment(body))) && /\n[^\S\n]*[\w-]+: /.test(body)) continue
    if (opener === '${' && isImagePattern(text, start, body)) continue
    // Helm writes another engine's tags as `{{ "{{ x }}" }}`.
    const end = (/^-? *["`]\{\{/.test(body) ? Math.max(close, text.indexOf(closer, close + 2)) : close) + closer.length
    tags.push({ role: roleOf(opener, body), start, end })
    OPENERS.lastIndex = end
  }
  return tags
}

/** A rendering has holes in its very text. */
const EXPRESSION = /\uE000|\{[{%#]|[%#]\{|<%|\$[\w{(]|[(%]\(|\[\[ |#@/

/** What the tags in a value's source stand for. */
export function whyMasked(source: string): Why {
  if (source.includes('ENC[AES256_GCM,')) return 'encrypted'
  return EXPRESSION.test(source) ? 'expression' : 'placeholder'
}
