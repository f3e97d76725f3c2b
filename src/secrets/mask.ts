import { matchesIn } from '../support/matches.ts'
import type { Span } from '../syntax/source.ts'
import { findSecrets } from './find.ts'
import { hintsAtSecret } from './names.ts'
import { privateUrlParts } from './url-parts.ts'

// Too loose to report, but enough to mask.
/** A private key whose first line is damaged. Its look-behind makes a search slow. */
const LOOSE_KEY = /(?<=PRIVATE KEY-{0,9}(?:\s|\\n))(?:\s|\\n){0,99}[A-Za-z\d+/]{20}[\w+/=\s\\]*/g
/** In base64: JSON, a PEM block, an OpenSSH private key, a manifest. Then OpenShift's own tokens. */
const ENCODED = /\b(?:eyJ|ewo[gJ]|LS0tLS1CRUdJT|b3BlbnNzaC1rZXk|YXBpVmVyc2lvbj|sha256~)[\w+/=.-]{12}[\w+/=.-]*/g

/** What is masked even under a public key, beside the shapes that the `secret/` rules know. */
export function alwaysMasked(text: string): Span[] {
  const loose = [...(text.includes('PRIVATE KEY') ? matchesIn(text, LOOSE_KEY) : []), ...matchesIn(text, ENCODED)]
  return [
    ...privateUrlParts(text),
    ...loose.map(({ 0: match, index }) => ({ start: index, end: index + match.length })),
  ]
}

/** The text with `*` for each character of the spans. Offsets, spaces and line breaks stay as they are. */
export function masked(text: string, spans: readonly Span[]): string {
  if (!spans.length) return text
  const pieces: string[] = []
  let done = 0
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue
    const from = Math.max(start, done)
    pieces.push(
      text.slice(done, from),
      text.slice(from, end).replace(/\S+/g, (word) => '*'.repeat(word.length)),
    )
    done = end
  }
  return pieces.join('') + text.slice(done)
}

/** A piece of text whose key is public or not at hand, with all masked that is named or shaped like a secret. */
export function maskSecrets(text: string): string {
  return masked(text, [...findSecrets(text), ...alwaysMasked(text)])
}

/** Like `maskSecrets`, for the value of a public key. It may have swallowed the line below, as `admin password …`. */
export function maskValue(text: string): string {
  const key = matchesIn(text, /(?<=\s)[A-Za-z_-]{2,80}(?=[^\w+/])/g).find(([word]) => hintsAtSecret(word))
  return masked(maskSecrets(text), key ? [{ start: key.index + key[0].length, end: text.length }] : [])
}
