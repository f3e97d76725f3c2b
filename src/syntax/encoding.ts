import { memoized } from '../support/memoized.ts'
import type { SavedForm } from './source.ts'

export interface Decoded extends SavedForm {
  /** With any byte-order mark kept, and LF in place of each CR that stands alone. */
  readonly text: string
}

const MARKED_ENCODINGS = new Map<number, SavedForm['encoding']>([
  [0xfffe, 'utf-16le'],
  [0xfeff, 'utf-16be'],
])
/** How unmarked UTF-16, and any UTF-32, begin when they are read as something narrower. */
const PADDED_CHARACTERS = /^[\0\uFFFD]{0,7}(?:[^\0]\0{1,3}){4}/
const LONE_RETURN = /\r(?!\n)/g

const strictDecoderOf = memoized(
  (encoding: SavedForm['encoding']) => new TextDecoder(encoding, { fatal: true, ignoreBOM: true }),
)

/** A text with the line breaks that YAML, Ansible and systemd see in it. Offsets stay as they are. */
export function withLineFeeds(verbatim: string): Decoded {
  const text = verbatim.includes('\r') ? verbatim.replace(LONE_RETURN, '\n') : verbatim
  return text === verbatim ? { text } : { text, verbatim }
}

/** Reads bytes as go-yaml does. What it refuses has a `flaw`, and a text that serves to recognise the file. */
export function decode(bytes: Buffer): Decoded {
  const encoding = bytes.length > 1 ? MARKED_ENCODINGS.get(bytes.readUInt16BE()) : undefined
  let text: string
  let flaw: SavedForm['flaw']
  try {
    text = strictDecoderOf(encoding).decode(bytes)
  } catch {
    text = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes)
    flaw = 'invalid-bytes'
  }
  if (PADDED_CHARACTERS.test(text)) return { ...withLineFeeds(text.replace(/[\0\uFFFD]/g, '')), flaw: 'wide' }
  return encoding || flaw ? { ...withLineFeeds(text), encoding, flaw } : withLineFeeds(text)
}

export function encode(text: string, { encoding }: SavedForm): Buffer {
  const bytes = Buffer.from(text, encoding ? 'utf16le' : 'utf8')
  return encoding === 'utf-16be' ? bytes.swap16() : bytes
}
