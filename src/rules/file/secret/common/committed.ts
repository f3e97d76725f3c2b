import { maskPlaceholderWords } from '../../../../formats/placeholder.ts'
import { findSecrets, looksReal, type Secret } from '../../../../secrets/find.ts'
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
const LONG_BASE64 = /^[\w+/=\s]{40,}$/

/** A collection, a path, a vaulted value, a list of settings or the name of a key. */
const NO_PASSWORD = /^[[{/~!*&]|^[\w-]+:\s|^- |\n|,\w+=\w|^[a-z][A-Za-z_]*(?:_key|Key)(?:_id|Id)?$/
/** Keys for a whole pull secret, or for the name of a Secret. */
const HOLDS_NO_PASSWORD = /pull.?se|dockerc|secrets$/i

function decoded(text: string): string {
  return Buffer.from(text, 'base64').toString('latin1')
}

function isWholeKey(body: string): boolean {
  const isStruckOut = /\.\.\.|[xX]{8}|[^\w+/=\s\\:,#-]/.test(body)
  return !isStruckOut && body.replace(/\s|\\n/g, '').length >= SHORTEST_KEY
}

/** What the `user:token` of a registry's `auth` amounts to. */
function kindOfLogin(base64: string): Kind | undefined {
  if (maskPlaceholderWords(base64, undefined) !== base64) return undefined
  const [, user, token] = /^([!-9;-~]+):([!-~]+)$/.exec(decoded(base64).trim()) ?? []
  if (!token || /example|fake|dummy|test/i.test(user!) || !looksReal(token.slice(0, SHORTEST_TOKEN))) return undefined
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

function kindOf({ kind, name }: Secret, text: string): Kind | undefined {
  if (kind === 'private-key') return isWholeKey(text) ? kind : undefined
  if (kind === 'registry-auth') return kindOfLogin(text)
  const value = bare(text)
  if (LONG_BASE64.test(value)) {
    const inner = gravestIn(decoded(value))
    if (inner || kind === 'encoded') return inner
  }
  if (NO_PASSWORD.test(value) || HOLDS_NO_PASSWORD.test(name ?? '')) return undefined
  const password = name === undefined && kind === 'password' ? /:(.*)/.exec(value)?.[1] : value
  return password && looksReal(maskPlaceholderWords(password, name)) ? 'password' : undefined
}

/** The secrets in a file that are neither dummies nor placeholders. Commented lines count too. */
const allCommittedIn = memoizedLatest(({ file, template }: Parsed): Committed[] => {
  const lines = new Set<string>()
  return findSecrets(template.masked).flatMap((secret) => {
    const kind = kindOf(secret, template.masked.slice(secret.start, secret.end))
    const line = kind && file.lineAround(secret.start)
    if (!kind || !line || lines.has(`${kind} ${line.start}`)) return []
    lines.add(`${kind} ${line.start}`)
    return { kind, name: secret.name, place: { file, start: secret.start, end: Math.min(secret.end, line.end) } }
  })
})

export function committedIn(parsed: Parsed, kind: Kind): Committed[] {
  return allCommittedIn(parsed).filter((secret) => secret.kind === kind)
}
