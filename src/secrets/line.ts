import type { Span } from '../syntax/source.ts'
import type { Balance } from './balance.ts'
import { doubtfulIn, isHarmless, isOddName, startsHarmlessValue } from './harmless.ts'
import type { Keys } from './keys.ts'
import { MaskedValue } from './masked-value.ts'
import { endsInSecretWord } from './names.ts'
import type { Nesting } from './nesting.ts'
import { pointedAccess } from './pointer.ts'
import { tokensOf, type Mark, type Word } from './tokens.ts'
import { isShown, type Access } from './vocabulary.ts'

export interface Hidden extends Span {
  /** It is known for a secret, and not just unknown. */
  readonly isSecret: boolean
}

/** What becomes of text: all is shown, ordinary words are, or only switches, counts and addresses are. */
export type Treatment = 'shown' | 'prose' | 'hidden'

/** A secret that reaches the end of its line, and so may go on below. */
export interface Spill {
  readonly balance: Balance
  readonly indent: number
  readonly isInBrackets: boolean
  /** It has no text on the line of its key. */
  readonly isBelow: boolean
}

export interface Surroundings {
  readonly keys: Keys
  readonly nesting: Nesting
  readonly hidden: Hidden[]
}

export interface LineStart {
  readonly offset: number
  /** The column after any dashes. */
  readonly indent: number
  /** For the text before the first key. */
  readonly treatment: Treatment
  readonly kind: 'item' | 'host' | 'other'
  /** It stands where host lines do, but under a `:children` heading. */
  readonly listsGroups: boolean
}

const BLOCK_START = /(?:[!&]\S{0,80}[ \t]{1,9}){0,2}(?:([|>])[-+\d]{0,2})?[ \t]{0,80}(?:$|(?<=\s)#)/y
const NOT_PUNCTUATION = /[A-Za-z\d]|[^\t -~]/
const JOINTS = ' \t,"\'\\{}[]'

/** Goes through one line, and notes what of it is not to be shown. */
export class Line {
  readonly #text: string
  readonly #start: LineStart
  readonly #around: Surroundings
  #treatment: Treatment
  /** Where the text starts that is yet to be judged. */
  #done: number
  #words = 0
  /** No word has followed the last key yet. */
  #awaitsValue = false
  /** What the key right before, on this line or the last, pointed to. */
  #pointed: Nesting['pointed']
  /** The value being passed over. One that `isLast` takes the rest of the line. */
  #masked: { readonly value: MaskedValue; readonly isSecret: boolean; readonly isLast: boolean } | undefined

  constructor(text: string, start: LineStart, around: Surroundings) {
    this.#text = text
    this.#start = start
    this.#around = around
    this.#treatment = start.treatment
    this.#done = start.indent
    const { nesting } = around
    if (start.kind === 'other' && nesting.pointed?.indent === start.indent) this.#pointed = nesting.pointed
    nesting.pointed = undefined
  }

  scan(): Spill | undefined {
    const { length } = this.#text
    for (const token of tokensOf(this.#text, this.#done)) {
      if (this.#masked?.isLast) break
      if ('name' in token) this.#endMasked(this.#masked?.value.nextMemberAt(token, this.#around.keys.vocabulary))
      if (this.#masked) continue
      if ('name' in token) this.#word(token)
      else if ('#;'.includes(token.mark)) {
        this.#judgeUpTo(token.start)
        this.#treatment = 'prose'
        break
      } else this.#mark(token)
    }
    const masked = this.#masked
    const isInBrackets = this.#around.nesting.depth > 0
    this.#endMasked(length)
    this.#judgeUpTo(length)
    if (!masked?.isSecret) return undefined
    const { balance } = masked.value
    return { balance, indent: this.#start.indent, isInBrackets, isBelow: balance.isEmpty }
  }

  #endMasked(limit: number | undefined): void {
    if (!this.#masked || limit === undefined) return
    const { value, isSecret } = this.#masked
    this.#hide(this.#done, value.endBefore(limit), isSecret)
    this.#done = limit
    this.#masked = undefined
    if (value.balance.brackets < 0) this.#around.nesting.close(-value.balance.brackets)
  }

  #hide(start: number, end: number, isSecret = false): void {
    const { offset } = this.#start
    if (end > start) this.#around.hidden.push({ start: offset + start, end: offset + end, isSecret })
  }

  #judgeUpTo(end: number): void {
    let start = this.#done
    this.#done = end
    if (this.#treatment === 'shown') return
    const { keys } = this.#around
    if (this.#treatment === 'prose') {
      const spans = doubtfulIn(this.#text.slice(start, end), (name) => isShown(keys.vocabulary.accessOf(name)))
      for (const span of spans) this.#hide(start + span.start, start + span.end)
      return
    }
    while (start < end && JOINTS.includes(this.#text.charAt(start))) start++
    while (start < end && JOINTS.includes(this.#text.charAt(end - 1))) end--
    const text = this.#text.slice(start, end)
    if (NOT_PUNCTUATION.test(text) && !isHarmless(text)) this.#hide(start, end)
  }

  #mark({ mark, start, end }: Mark): void {
    const { nesting } = this.#around
    if (mark === ',' && !nesting.depth) return
    this.#judgeUpTo(start)
    this.#done = end
    if (mark !== ',') this.#pointed = nesting.pointed = undefined
    if (mark === '[' || mark === '{') return nesting.open(mark)
    if (mark === ',') nesting.leave(0)
    else nesting.close()
    // A member of a map that has lost its key may be anything.
    if (!isShown(nesting.owner.access)) this.#treatment = this.#start.kind === 'host' ? this.#treatment : 'hidden'
    else if (mark === ',' || nesting.depth) this.#treatment = nesting.isInMap ? 'prose' : 'shown'
  }

  #word(word: Word): void {
    const { keys, nesting } = this.#around
    const { name, start } = word
    const { kind, indent } = this.#start
    const isFirst = !this.#words++ && !/[^"'\\]/.test(this.#text.slice(indent, start))
    if (this.#isKey(word, isFirst)) {
      // After masked text, any key may be the second half of a secret's.
      const isTail = !isFirst && this.#treatment === 'hidden' && kind !== 'host' && !nesting.depth
      return this.#key(word, isFirst, isTail ? 'secret' : undefined)
    }
    const isValue = this.#awaitsValue
    const isHost = isFirst && kind === 'host'
    this.#awaitsValue = false
    if (isValue) nesting.expectsSecret = keys.hintsAtSecret(name)
    if (this.#isStraySecretKey(word, isValue || (isHost && !name.includes('_')))) {
      const isNamed = word.sign !== undefined || keys.known(name) !== undefined || endsInSecretWord(name)
      return this.#key(isNamed ? word : { ...word, name: '', end: start }, isFirst, 'secret')
    }
    const lacksKey = isFirst && kind === 'other' && this.#treatment !== 'shown' && !nesting.depth
    if (lacksKey && /^\w/.test(name) && keys.known(name)) {
      // A key without its sign. With a slip in its name as well, it could be anything.
      this.#key(word, isFirst, keys.vocabulary.accessOf(name) ? undefined : 'closed')
      this.#awaitsValue = false
    } else if (isHost) {
      if (isOddName(name)) this.#hide(start, word.end)
    } else if (kind === 'host' && !isValue && !nesting.depth && this.#text[start - 1] === ' ') {
      this.#judgeUpTo(start)
      // A word right after the host has lost its key. A later one may be more of a value.
      const isStray = this.#words === 2 && !name.includes('.') && !this.#start.listsGroups
      if (this.#treatment === 'shown') this.#treatment = isStray ? 'hidden' : 'prose'
    }
  }

  /** A secret's key that has lost its sign, or stands inside a value as in `--password=…`. */
  #isStraySecretKey({ name, sign, start, end }: Word, isName: boolean): boolean {
    const { keys, nesting } = this.#around
    const isHostName = name.includes('.') && (!sign || /^\d{1,5}\b/.test(this.#text.slice(end, end + 6)))
    if (isHostName || name.includes('/') || this.#text[end] === '@') return false
    if (isName && !sign && keys.vocabulary.accessOf(name) !== 'secret') return false
    // The base64 of a certificate or a public key spells any short word by chance.
    const isAmongBase64 = this.#text[start - 1] === '+' || this.#text[end] === '+' || name.startsWith('AAAA')
    if (isAmongBase64 || (nesting.owner.isBlock && !sign && /^=?$/.test(this.#text.slice(end)))) return false
    return keys.hintsAtSecret(name) && !isShown(keys.known(name))
  }

  #isKey({ name, sign, isTight, start }: Word, isFirst: boolean): boolean {
    const { keys, nesting } = this.#around
    if (!sign) return false
    const startsLine = isFirst && this.#start.kind !== 'item'
    if (isTight) return startsLine && !this.#text.startsWith('//', start + name.length + 1) && !!keys.known(name)
    if (sign === ':') return true
    if (startsLine) return !nesting.owner.isBlock && !(nesting.depth && /["']/.test(this.#text.charAt(start - 1)))
    return /\s/.test(this.#text.charAt(start - 1)) && (this.#start.kind === 'host' || /^[a-z]+_/i.test(name))
  }

  #key(word: Word, isFirst: boolean, stated?: Access): void {
    const { keys, nesting } = this.#around
    const { name, start, end } = word
    const { indent } = this.#start
    this.#judgeUpTo(start)
    // `selector: 'env: infra'` is one value.
    const isInValue = !isFirst && !nesting.depth && word.sign === ':' && nesting.owner.access === 'open'
    nesting.leave(indent)
    const above = isInValue ? 'open' : nesting.owner.access
    const foretold = nesting.expectsSecret ? 'secret' : this.#pointed?.access
    const access = stated ?? (name === 'value' ? foretold : undefined) ?? keys.accessOf(name, above)
    const pointed = name === 'path' ? pointedAccess(this.#text, end, keys) : undefined
    this.#pointed = nesting.pointed = pointed && { access: pointed, indent }
    nesting.expectsSecret = false
    // A piece of a secret may look like a key.
    const isOdd = isOddName(name) || (nesting.owner.isBlock && !isShown(nesting.owner.access) && !keys.known(name))
    if (isOdd && !keys.vocabulary.accessOf(name)) this.#hide(start, start + name.length)
    const frame = nesting.enter(access, indent)

    let at = end
    while (this.#text[at] === ' ' || this.#text[at] === '\t') at++
    BLOCK_START.lastIndex = at
    const block = BLOCK_START.exec(this.#text)
    frame.isBlock = block?.[1] !== undefined
    this.#done = at
    this.#awaitsValue = true
    this.#treatment = isShown(access) || block ? 'shown' : 'hidden'
    if (isShown(access)) return
    const isPlain = !block && !/^["']?(?:\[|\{\s*(?:\}|$|["'\\\w-]+\s*:))/.test(this.#text.slice(at, at + 80))
    if (access !== 'secret' && (!isPlain || startsHarmlessValue(this.#text, at))) return
    const isLast = isFirst && !nesting.depth && this.#start.kind !== 'host'
    this.#masked = { value: new MaskedValue(this.#text, at), isSecret: access === 'secret', isLast }
  }
}
