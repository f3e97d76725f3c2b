import { lazy } from '../support/memoized.ts'
import { LONGEST_QUOTE } from '../support/quote.ts'
import type { Place, SourceFile, Span } from '../syntax/source.ts'
import type { Edit } from '../syntax/value.ts'
import { withFlows, type Flows } from './flows.ts'
import { HiddenWords, WORD } from './hidden-words.ts'
import { masked, maskSecrets } from './mask.ts'
import { hiddenIn } from './scan.ts'
import type { Vocabulary } from './vocabulary.ts'

const MASK = '***'
/** A form that a message spells out, such as `{"auth":"<base64>"}`. */
const PATTERN = /^[^@?=]*"<\w+>"\}+$/

/** A file, and what of it may be shown: the names of keys, and the values of those that are known and public. */
export class MaskedFile {
  readonly original: SourceFile
  /** With the same offsets. */
  readonly shown: SourceFile
  readonly #vocabulary: Vocabulary
  readonly #words: () => HiddenWords

  constructor(original: SourceFile, vocabulary: Vocabulary, flows?: Flows) {
    const { text } = original
    const hidden = withFlows(hiddenIn(text, vocabulary), flows)
    this.original = original
    this.#vocabulary = vocabulary
    this.shown = hidden.length ? original.withText(masked(text, hidden)) : original
    this.#words = lazy(() => new HiddenWords(text, this.shown.text, hidden, vocabulary))
  }

  #withoutHiddenWords(text: string, place: Span): string {
    return text.replace(WORD, (word) => (this.#words().has(word, place) ? MASK : word))
  }

  /** A message about a place of this file, as it may be shown. All that it takes from files stands in code spans. */
  redacted(message: string, place: Place): string {
    return message.replace(/`[^`]+`/g, (span) => {
      const quoted = span.slice(1, -1)
      if (this.#vocabulary.accessOf(quoted)) return span
      // Half a word cannot be known again.
      const isCut = quoted.length > LONGEST_QUOTE && this.#isMasked(place)
      const whole = isCut ? quoted.replace(/[A-Za-z\d]{1,120}…$/, '…') : quoted
      const safe = this.#withoutHiddenWords(PATTERN.test(whole) ? whole : maskSecrets(whole), place)
      return `\`${safe === quoted ? safe : safe.replace(/\*{3,}(?:[^\w*]{1,3}\*{3,})*/g, MASK)}\``
    })
  }

  #isMasked(place: Span): boolean {
    return this.shown.slice(place) !== this.original.slice(place)
  }

  /** Whether showing an edit of this file could give a secret away. */
  hides(edit: Edit): boolean {
    const { text } = edit
    return this.#isMasked(edit) || this.#withoutHiddenWords(maskSecrets(text), edit) !== text
  }
}
