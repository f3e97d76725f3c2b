import { paragraphs } from './markup.ts'

/** What a hidden marker says of the note below it, so that a later run knows the note again. */
export interface Marker {
  /** Changes when the note must be written anew: other findings, another severity or another fix. */
  readonly key: string
  readonly digests: readonly string[]
}

const OPENING = '<!-- shiftlint:1 '
const MARKER = new RegExp(`^${OPENING}([0-9a-f]+) \\[([0-9a-f,]*)\\] -->`)
const SIGNATURE = /^(<!-- shiftlint:1 [^>\n]*-->)<!-- job ([0-9a-f]+) -->/
const SUGGESTION = /^(`{3,})suggestion(?=\r?$)/gm

export const REVIEW_MARKER = `${OPENING}review -->`

export function marked({ key, digests }: Marker, text: string): string {
  return `${OPENING}${key} [${digests.join(',')}] -->\n${text}`
}

/** A post with the job that tends it named after its first marker. */
export function signed(post: string, signature: string): string {
  return post.replace('-->', `--><!-- job ${signature} -->`)
}

export function signatureOf(post: string): string | undefined {
  return SIGNATURE.exec(post)?.[2]
}

/** A marker counts only at the very start, so one that is quoted is not taken for ours. */
export function markerOf(note: string): Marker | undefined {
  const match = MARKER.exec(note)
  return match ? { key: match[1]!, digests: match[2]!.split(',').filter(Boolean) } : undefined
}

/** A review's body, cut before each marker. No text from a file ever starts a line there. */
export function partsOf(body: string): string[] {
  return body.startsWith(REVIEW_MARKER) ? body.split(`\n\n${OPENING}`).map(restoreOpening) : []
}

function restoreOpening(part: string, index: number): string {
  return index ? OPENING + part : part
}

/** The rule of each finding in a note, and its file where the note does not stand on the finding's own line. */
export function findingsIn(note: string): { rule: string; file: string | undefined }[] {
  const finding = /^\*\*\w+\*\* \[`([\w/-]+)`\]\(\S+?\)(?: at \[?(`+) ?(.+?):\d+ ?\2)?/gm
  return Array.from(note.matchAll(finding), ([, rule = '', , file]) => ({ rule, file }))
}

export function holdsSuggestion(note: string): boolean {
  return note.search(SUGGESTION) >= 0
}

/** A note that no longer holds: folded away under the reason, with nothing left to commit or to find again. */
export function retired(note: string, reason: string): string {
  const text = note.replace(SIGNATURE, '$1').replace(MARKER, '').replace(SUGGESTION, '$1text').trim()
  return paragraphs(`${OPENING}retired -->\n${reason}`, '<details><summary>Earlier note</summary>', text, '</details>')
}
