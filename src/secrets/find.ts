import { hasHole } from '../formats/placeholder.ts'

type SecretKind = 'private-key' | 'registry-auth' | 'password' | 'hash' | 'encoded'

export interface Secret {
  readonly kind: SecretKind
  readonly start: number
  readonly end: number
  /** The key that it is the value of, where there is one. */
  readonly name?: string
}

const SECRET_WORD =
  /pas{1,2}w(?:o?r?d|rod)|pwd|(?<!by|com)pass(?:phrase|code)?(?![a-z])|secret|token|(?:access|account|private|api)[_-]?key|credentials?$|^auth$|dockerc(?:onfigjson|fg)|^pull.?se/i
/** Keys that only name, place or switch a secret. */
const ABOUT_A_SECRET =
  /(?:file|path|dir|name|ref|url|mode|policy|seconds|config|type|store|namespace|kind|manage_htpasswd|_id)$/i

export function isSecretName(name: string): boolean {
  return SECRET_WORD.test(name) && !ABOUT_A_SECRET.test(name)
}

/** Each pattern ends in its secret. It starts with plain text, since a leading look-behind would slow the search tenfold. */
const SHAPES: readonly (readonly [SecretKind, RegExp])[] = [
  ['private-key', /PRIVATE KEY-----(?<=BEGIN [A-Z ]{11,30}-----)((?:[\w+/=\s\\:,#]|-(?!-))+)/g],
  ['registry-auth', /auth\\?["'] {0,9}: {0,9}\\?["']([^"'\\\s]+)/g],
  // Credentials in a URL go up to the last `@`, since passwords hold any character.
  ['password', /:\/\/([^\s"'/@:]{0,200}(?:@[^\s"'/@:]{1,100})?:(?!\d{1,5}[^\s@]{0,200}(?:\s|$))[^\n]{0,200})(?=@)/g],
  ['password', /:\/\/([^\s"'/:]{1,200})(?=@)/g],
  ['password', /proxy["']? {0,3}[:=] {0,3}["']?([\w.\\-]{1,100}:(?!\/\/|\d{1,5}\s)[^\n]{1,200})(?=@)/gi],
  ['hash', /(\$(?:apr1|2[abxy]|[156y])\$[\w./$]+|\{SHA\}[\w+/=]+)/g],
  ['encoded', /(?:install-config[\w.]{0,9}|\.key)"?: {1,9}["']?([\w+/]{16}[\w+/=]*)/g],
]

/** The end of a name that may be a secret's, up to its value. */
const ASSIGNMENT =
  /((?:pas|pwd|sec|tok|key|cred|auth|dockerc|pull|install-c)[\w.-]{0,80})\\?["']?[ \t]{0,20}([:=])[ \t]*/gi
const LEAD_BEFORE = /(?<=^\uFEFF?([ \t#"'-]{0,200}))/my
const NAME_BEFORE = /(?<=([\w.-]{0,120}))/y

// On a host line or in a literal other values follow. A stray quote or space in a password does not end it.
const QUOTED_OR_BRACKETED = /'[^'\n]*'?|"(?:[^"\\\n]|\\.){0,9999}"?|[[{][^\r\n]*/y
const UP_TO_NEXT_VARIABLE = /.*?(?=\s[a-z_]\w{0,99}=|$)/my
const UP_TO_NEXT_KEY = /.*?(?=, {0,9}\\?["']?[a-z][\w.-]{0,99}\\?["']?:|\\n|[}\]]{1,9}(?:,\s|["']?$)|$)/my

/** The end of the lines below an offset that are indented further than `indent`, or are items at that level. */
function endOfDeeperLines(text: string, from: number, indent: number): number {
  const nextLine = /(?:[ \t\r]*\n)+( *)(- )?[^\r\n]*/y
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
    if (!isEncoded && !isSecretName(name)) continue
    const end = valueEnd(text, match.index - head.length, start, match[2]!)
    if (/[^\s"'{}[\]]/.test(text.slice(start, end))) {
      secrets.push({ kind: isEncoded ? 'encoded' : 'password', start, end, name })
    }
    ASSIGNMENT.lastIndex = Math.max(end, start)
  }
  return secrets
}

/** All that may be a secret in a text of any syntax, real or dummy. Secrets may lie inside one another. */
export function findSecrets(text: string): Secret[] {
  if (!/[:=$]|\{SHA|KEY--/.test(text)) return []
  const secrets = assignedSecrets(text)
  for (const [kind, pattern] of SHAPES) {
    for (let match; (match = pattern.exec(text));) {
      secrets.push({ kind, start: pattern.lastIndex - match[1]!.length, end: pattern.lastIndex })
    }
  }
  return secrets.sort((a, b) => a.start - b.start)
}

/** The text with each secret's characters replaced by `*`. Offsets and line breaks stay as they are. */
export function maskSecrets(text: string, secrets = findSecrets(text)): string {
  let masked = ''
  for (const { start, end } of secrets) {
    const from = Math.max(start, masked.length)
    masked += text.slice(masked.length, from) + text.slice(from, end).replace(/\S/g, '*')
  }
  return masked + text.slice(masked.length)
}

const DUMMY =
  /example|fake|dummy|sample|change.?me|replace|placeholder|redacted|your|secret|passw|^(?:test|none|null|true|false|user|pass|foo|bar)|(.)\1{4}|\.\.\./i

/** Whether a secret's text, with templates masked, is more than a stand-in. */
export function looksReal(text: string): boolean {
  return text.length >= 4 && !hasHole(text) && !DUMMY.test(text)
}
