import { SourceFile, type Place } from '../syntax/source.ts'
import type { Edit } from '../syntax/value.ts'
import { findSecrets, maskSecrets, type Secret } from './find.ts'
import type { Vocabulary } from './vocabulary.ts'

/** Shorter secrets, such as `redhat`, also occur in harmless text, where masking them would give them away. */
const UNMISTAKABLE_LENGTH = 12
const MOST_SECRETS_SOUGHT = 200

/** A file, and what of it may be shown. */
export class MaskedFile {
  readonly original: SourceFile
  /** With the same offsets. */
  readonly shown: SourceFile
  readonly vocabulary: Vocabulary
  readonly #unmistakable: readonly string[]

  constructor(original: SourceFile, vocabulary: Vocabulary) {
    const { path, text } = original
    // In UTF-16, or with no line breaks, secrets cannot be told from the rest.
    const isOpaque = text.startsWith('\uFFFD\uFFFD') || (!text.includes('\n') && /\r./.test(text))
    const secrets: Secret[] = isOpaque ? [{ kind: 'encoded', start: 0, end: text.length }] : findSecrets(text)
    this.original = original
    this.vocabulary = vocabulary
    this.shown = secrets.length ? new SourceFile(path, maskSecrets(text, secrets)) : original
    const texts = secrets.map((span) =>
      original
        .slice(span)
        .trim()
        .replace(/^["']|["']$/g, ''),
    )
    this.#unmistakable = [...new Set(texts.filter(({ length }) => length >= UNMISTAKABLE_LENGTH))].slice(
      0,
      MOST_SECRETS_SOUGHT,
    )
  }

  #touchesSecret(place: Place): boolean {
    return this.shown.slice(place) !== this.original.slice(place)
  }

  /** Whether a text is masked where a place has it as a value. A registry's name, say, is only a key of the pull secret. */
  #isMaskedIn(place: Place, text: string): boolean {
    const source = this.original.slice(place)
    const at = source.indexOf(text)
    const isKey = /^\\?["']\s*:/.test(source.slice(at + text.length, at + text.length + 9))
    return text.length > 1 && at >= 0 && !isKey && !this.shown.slice(place).includes(text)
  }

  /** A message about a place of this file, as it may be shown. */
  redacted(message: string, place: Place): string {
    const isOnSecret = this.#touchesSecret(place)
    return message.replace(/`[^`]+`/g, (quoted) => {
      if (isOnSecret && this.#isMaskedIn(place, quoted.slice(1, -1).replace(/…$/, ''))) return '`***`'
      return this.#unmistakable.reduce((text, secret) => text.replaceAll(secret, '***'), quoted)
    })
  }

  /** Whether showing an edit of this file could give a secret away. */
  hides(edit: Edit): boolean {
    const { text } = edit
    return (
      this.#touchesSecret(edit) ||
      findSecrets(text).length > 0 ||
      this.#unmistakable.some((secret) => text.includes(secret))
    )
  }
}
