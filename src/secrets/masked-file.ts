import { matchesIn } from '../support/matches.ts'
import { lazy } from '../support/memoized.ts'
import { LONGEST_QUOTE } from '../support/quote.ts'
import type { Place, SourceFile, Span } from '../syntax/source.ts'
import type { Edit } from '../syntax/value.ts'
import { withFlows, type Flows } from './flows.ts'
import { HiddenWords, WORD } from './hidden-words.ts'
import type { Hidden } from './line.ts'
import { masked, maskSecrets } from './mask.ts'
import { hiddenIn, stretchAround } from './scan.ts'
import type { Vocabulary } from './vocabulary.ts'

const MASK = '***'
/** A form that a message spells out, such as `{"auth":"<base64>"}`. */
const PATTERN = /^[^@?=]*"<\w+>"\}+$/

/** Some lines of a file. All above them is masked, and all below left out. */
interface Stretch extends Span {
  readonly shown: SourceFile
  readonly hidden: readonly Hidden[]
}

/**
 * A file, and what of it may be shown: the names of keys, and the values of those that are known and public. It is
 * masked only as far as it is asked about.
 */
export class MaskedFile {
  readonly original: SourceFile
  readonly #vocabulary: Vocabulary
  readonly #flows: Flows | undefined
  #expected: Span = { start: Infinity, end: 0 }
  #stretch: Stretch | undefined

  constructor(original: SourceFile, vocabulary: Vocabulary, flows?: Flows) {
    this.original = original
    this.#vocabulary = vocabulary
    this.#flows = flows
  }

  /** With the same offsets. */
  get shown(): SourceFile {
    return this.#whole.shown
  }

  /** Says that a span may be asked about. All such are masked at once, and a question beyond them masks the file. */
  expect({ start, end }: Span): void {
    this.#expected = { start: Math.min(start, this.#expected.start), end: Math.max(end, this.#expected.end) }
  }

  /** Like `shown`, but only the lines of a span are sure to be there. */
  shownAt(span: Span): SourceFile {
    if (!this.#stretch) this.expect(span)
    const { start, end, shown } = this.#stretch ?? this.#scan(this.#expected)
    return start <= span.start && span.end < end ? shown : this.shown
  }

  get #whole(): Stretch {
    const [known, { length }] = [this.#stretch, this.original.text]
    return known?.start === 0 && known.end === length ? known : this.#scan({ start: 0, end: length })
  }

  #scan(span: Span): Stretch {
    const { text } = this.original
    const least = stretchAround(span, text, this.#vocabulary)
    // The rest may well be asked for next, so most of a file is not worth doing by itself.
    const { start, end } = least.end - least.start > text.length / 2 ? { start: 0, end: text.length } : least
    const hidden = withFlows(hiddenIn(text, this.#vocabulary, { start, end }), this.#flows)
    const shown = this.original.withText(masked(text.slice(0, end), [{ start: 0, end: start }, ...hidden]))
    return (this.#stretch = { start, end, hidden, shown })
  }

  readonly #words = lazy(() => {
    const { text } = this.original
    const { shown, hidden } = this.#whole
    return new HiddenWords(text, shown.text, hidden, this.#vocabulary)
  })

  /** The whole words that are shown at a place, in lower case. */
  #wordsShownAt({ start, end }: Span): Set<string> {
    const around = this.shownAt({ start, end }).text.slice(Math.max(0, start - 1), end + 1)
    const whole = matchesIn(around, WORD).filter(({ 0: word, index }) => index && index + word.length < around.length)
    return new Set(whole.map(([word]) => word.toLowerCase()))
  }

  /** Most words of a message are keys or stand at its place, which spares a search of the whole file. */
  #withoutHiddenWords(text: string, place: Span): string {
    const shown = lazy(() => this.#wordsShownAt(place))
    const isHidden = (word: string): boolean =>
      !word.startsWith('\\') &&
      !this.#vocabulary.accessOf(word) &&
      !shown().has(word.toLowerCase()) &&
      this.#words().has(word, place)
    return text.replace(WORD, (word) => (isHidden(word) ? MASK : word))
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
    return this.shownAt(place).slice(place) !== this.original.slice(place)
  }

  /** Whether showing an edit of this file could give a secret away. */
  hides(edit: Edit): boolean {
    const { text } = edit
    return this.#isMasked(edit) || this.#withoutHiddenWords(maskSecrets(text), edit) !== text
  }
}
