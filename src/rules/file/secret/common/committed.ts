import { isBase64 } from '../../../../formats/base64.ts'
import { maskPlaceholderWords } from '../../../../formats/placeholder-words.ts'
import { hasHole } from '../../../../formats/placeholder.ts'
import { findSecrets, type Secret } from '../../../../secrets/find.ts'
import { memoizedLatest } from '../../../../support/memoized.ts'
import type { Parsed } from '../../../../syntax/parsed.ts'
import type { Place } from '../../../../syntax/source.ts'

/** Gravest first. */
const KINDS = ['private-key', 'pull-secret', 'password'] as const

type Kind = (typeof KINDS)[number]

interface Committed {
  readonly kind: Kind
  readonly place: Place
  /** The key that it is the value of, where there is one. */
  readonly name: string | undefined
}

/** Registry tokens are long. What is shorter is somebody's password for a mirror. */
const SHORTEST_TOKEN = 30
const SHORTEST_KEY = 60
const LONG_BASE64 = /^[\w+/=\s]{40}[\w+/=\s]*$/

/** A collection, a path, a vaulted value, a list of settings or the name of a key. */
const NO_PASSWORD = /^[[{/~!*&]|^[\w-]+:\s|^- |\n|,\w+=\w|^[a-z][A-Za-z_]*(?:_key|Key)(?:_id|Id)?$/
/** Keys for a whole pull secret, or for the name of a Secret. */
const HOLDS_NO_PASSWORD = /pull.?se|dockerc|secrets$/i

const DUMMY = new RegExp(
  [
    'example|fake|dummy|sample|change.?me|replace|placeholder|redacted|your|secret|passw',
    String.raw`^(?:test|none|null|true|false|user|pass|foo|bar)|(.)\1{4}|\.\.\.`,
    '^(?:my|some|the)[ _-]?(?:pass|pwd?|key|token)',
  ].join('|'),
  'i',
)

/** Whether a secret's text, with templates masked, is more than a stand-in. */
function looksReal(text: string): boolean {
  return text.length >= 4 && !hasHole(text) && !DUMMY.test(text)
}

/** In a comment, plain words or a word of the key's own name show how to fill a setting in. */
function isSample(value: string, name = ''): boolean {
  return /^[a-z]{1,12}(?:[ _-][a-z]{1,12}){0,2}$/.test(value) || name.toLowerCase().includes(value.toLowerCase())
}

function decoded(text: string): string {
  return Buffer.from(text, 'base64').toString('latin1')
}

/** A Secret's `data` has its values in base64, so a dummy may show only once it is decoded. */
function readingsOf(text: string): string[] {
  const plain = isBase64(text) ? decoded(text).trimEnd() : ''
  return /^[ -~]{4,}$/.test(plain) ? [text, plain] : [text]
}

function isWholeKey(body: string): boolean {
  const isStruckOut = /\.\.\.|[xX]{8}|[^\w+/=\s\\:,#-]/.test(body)
  return !isStruckOut && body.replace(/\s|\\n/g, '').length >= SHORTEST_KEY
}

/** What the `user:token` of a registry's `auth` amounts to. */
function kindOfLogin(base64: string): Kind | undefined {
  const [, user, token] = /^([!-9;-~]+):([!-~]+)$/.exec(decoded(base64).trim()) ?? []
  if (!token || /example|fake|dummy|test/i.test(user!) || !looksReal(token.slice(0, SHORTEST_TOKEN))) return undefined
  if (maskPlaceholderWords(base64, undefined) !== base64) return undefined
  return token.length >= SHORTEST_TOKEN ? 'pull-secret' : 'password'
}

/** A value without its block indicator, comment and quotes. */
function bare(text: string): string {
  return text
    .replace(/^[|>][-+]?\s+/, '')
    .replace(/(?:^|\s)#.*/, '')
    .trim()
    .replace(/^\\?["']|\\?["']$/g, '')
}

function gravestIn(text: string): Kind | undefined {
  const kinds = findSecrets(text)
    .filter(({ kind }) => kind !== 'encoded')
    .map((secret) => kindOf(secret, text.slice(secret.start, secret.end)))
  return KINDS.find((kind) => kinds.includes(kind))
}

function kindOf({ kind, name }: Secret, text: string, isInComment = false): Kind | undefined {
  if (kind === 'private-key') return isWholeKey(text) ? kind : undefined
  if (kind === 'registry-auth') return kindOfLogin(text)
  const value = bare(text)
  if (LONG_BASE64.test(value)) {
    const inner = gravestIn(decoded(value))
    if (inner || kind === 'encoded') return inner
  }
  if (NO_PASSWORD.test(value) || HOLDS_NO_PASSWORD.test(name ?? '')) return undefined
  const password = name === undefined && kind === 'password' ? /:(.*)/.exec(value)?.[1] : value
  if (!password || (isInComment && isSample(password, name))) return undefined
  const isReal = (reading: string): boolean => looksReal(reading) && maskPlaceholderWords(reading, name) === reading
  return readingsOf(password).every(isReal) ? 'password' : undefined
}

/** The secrets in a file that are neither dummies nor placeholders. Commented lines count too. */
const allCommittedIn = memoizedLatest(({ file, template }: Parsed): Committed[] => {
  const lines = new Set<string>()
  return findSecrets(template.masked).flatMap((secret) => {
    const line = file.lineAround(secret.start)
    const isInComment = /^\s*[#;]/.test(file.text.slice(line.start, Math.min(secret.start, line.start + 200)))
    // Masking blanks a line of dots, which shows that a key is cut down.
    const text = secret.kind === 'private-key' ? file.text : template.masked
    const kind = kindOf(secret, text.slice(secret.start, secret.end), isInComment)
    if (!kind || lines.has(`${kind} ${line.start}`)) return []
    lines.add(`${kind} ${line.start}`)
    return { kind, name: secret.name, place: { file, start: secret.start, end: Math.min(secret.end, line.end) } }
  })
})

export function committedIn(parsed: Parsed, kind: Kind): Committed[] {
  return allCommittedIn(parsed).filter((secret) => secret.kind === kind)
}
