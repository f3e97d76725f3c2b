import { matchesIn } from '../support/matches.ts'
import { isSecretName } from './names.ts'

type SecretKind = 'private-key' | 'registry-auth' | 'password' | 'hash' | 'encoded'

export interface Secret {
  readonly kind: SecretKind
  readonly start: number
  readonly end: number
  /** The key that it is the value of, where there is one. */
  readonly name?: string
}

/**
 * Each pattern ends in its secret. It starts with plain text, as a leading look-behind slows the search tenfold.
 * Only a single class of characters repeats without bound, since a repeated group takes stack for each turn.
 */
const SHAPES: readonly { readonly kind: SecretKind; readonly pattern: RegExp }[] = [
  {
    kind: 'private-key',
    pattern: /PRIVATE KEY-----(?<=BEGIN [A-Z ]{11,30}-----)([\w+/=\s\\:,#]+(?:-(?!-)[\w+/=\s\\:,#]*){0,99}(?:\.{3})?)/g,
  },
  { kind: 'registry-auth', pattern: /auth\\?["'] {0,9}: {0,9}\\?["']([^"'\\\s]+)/g },
  // Credentials in a URL go up to the last `@`, since passwords hold any character.
  {
    kind: 'password',
    pattern: /:\/\/([^\s"'/@:]{0,200}(?:@[^\s"'/@:]{1,100})?:(?!\d{1,5}[^\s@]{0,200}(?:\s|$))[^\n]{0,200})(?=@)/g,
  },
  { kind: 'password', pattern: /:\/\/([^\s"'/:]{1,200})(?=@)/g },
  {
    kind: 'password',
    pattern: /proxy["']? {0,3}[:=] {0,3}["']?([\w.\\-]{1,100}:(?!\/\/|\d{1,5}\s)[^\n]{1,200})(?=@)/gi,
  },
  { kind: 'hash', pattern: /(\$(?:apr1|2[abxy]|[156y])\$[\w./$]+|\{SHA\}[\w+/=]+)/g },
  { kind: 'encoded', pattern: /(?:install-config[\w.]{0,9}|\.key)"?: {1,9}["']?([\w+/]{16}[\w+/=]*)/g },
]

/** The end of a name that may be a secret's, up to its value. */
const ASSIGNMENT =
  /((?:pas|pwd|psk|cak|sec|tok|key|cred|auth|dockerc|pull|install-c)[\w.-]{0,80})\\?["']?[ \t]{0,20}([:=])[ \t]*/gi
const LEAD_BEFORE = /(?<=^\uFEFF?([ \t#"'-]{0,200}))/my
const NAME_BEFORE = /(?<=([\w.-]{0,120}))/y

// On a host line or in a literal other values follow. A stray quote or space in a password does not end it.
const QUOTED_OR_BRACKETED = /'[^'\n]*'?|"(?:[^"\\\n]|\\.){0,9999}"?|[[{][^\r\n]*/y
const UP_TO_NEXT_VARIABLE = /.*?(?=\s[a-z_]\w{0,99}=|$)/my
const UP_TO_NEXT_KEY = /.*?(?=, {0,9}\\?["']?[a-z][\w.-]{0,99}\\?["']?:|\\n|[}\]]{1,9}(?:,\s|["']?$)|$)/my

/** The end of the lines below an offset that are indented further than `indent`, or are items at that level. */
function endOfDeeperLines(text: string, from: number, indent: number): number {
  const nextLine = /\s*\n( *)(- )?[^\r\n]*/y
  let end = (nextLine.lastIndex = from)
  for (let line; (line = nextLine.exec(text)) && line[1]!.length + (line[2] ? 1 : 0) > indent;) end = nextLine.lastIndex
  return end
}

function endOf(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from
  return pattern.test(text) ? pattern.lastIndex : from
}

/** Where a secret value ends. The text need not parse, so in doubt this takes too much. */
function valueEnd(text: string, keyStart: number, start: number, separator: string): number {
  LEAD_BEFORE.lastIndex = keyStart
  const lead = LEAD_BEFORE.exec(text)?.[1]
  if (lead === undefined) {
    const nextMember = separator === '=' ? UP_TO_NEXT_VARIABLE : UP_TO_NEXT_KEY
    return endOf(nextMember, text, endOf(QUOTED_OR_BRACKETED, text, start))
  }
  const lineEnd = endOf(/[^\r\n]*/y, text, start)
  if (separator === '=') return lineEnd
  // A pasted pull secret may go on at any indentation, up to the next key.
  if (
    /^['"]?\{/.test(text.slice(start, start + 2)) &&
    !/\}\s*['"]?\s*(?:#.*)?$/.test(text.slice(Math.max(start, lineEnd - 200), lineEnd))
  ) {
    const nextKey = /\n *[\w-]+:(?:\s|$)/g
    nextKey.lastIndex = lineEnd
    return nextKey.exec(text)?.index ?? text.length
  }
  return endOfDeeperLines(text, lineEnd, lead.replace(/["']/g, '').length)
}

function assignedSecrets(text: string): Secret[] {
  const secrets: Secret[] = []
  ASSIGNMENT.lastIndex = 0
  for (let match; (match = ASSIGNMENT.exec(text));) {
    const start = ASSIGNMENT.lastIndex
    NAME_BEFORE.lastIndex = match.index
    const head = NAME_BEFORE.exec(text)![1]!
    const name = head + match[1]!
    const isEncoded = name.startsWith('install-config') && /^[|>]\S*\s+[\w+/]{16}/.test(text.slice(start, start + 200))
    const isHostWithPort = name.includes('.') && /^:\d{1,5}(?:\/|$)/.test(text.slice(start - 1, start + 7))
    if (isHostWithPort || (!isEncoded && !isSecretName(name))) continue
    const end = valueEnd(text, match.index - head.length, start, match[2]!)
    if (/[^\s"'{}[\]]/.test(text.slice(start, end))) {
      secrets.push({ kind: isEncoded ? 'encoded' : 'password', start, end, name })
    }
    ASSIGNMENT.lastIndex = Math.max(end, start)
  }
  return secrets
}

/** What is a secret by its shape, under any key. */
export function shapedSecrets(text: string): Secret[] {
  return SHAPES.flatMap(({ kind, pattern }) =>
    matchesIn(text, pattern).map(({ 0: match, 1: secret = '', index }) => {
      const end = index + match.length
      return { kind, start: end - secret.length, end }
    }),
  )
}

/** All that is named or shaped like a secret in a text of any syntax, real or dummy. One may lie inside another. */
export function findSecrets(text: string): Secret[] {
  if (!/[:=$]|\{SHA|KEY--/.test(text)) return []
  return [...assignedSecrets(text), ...shapedSecrets(text)].sort((a, b) => a.start - b.start)
}
