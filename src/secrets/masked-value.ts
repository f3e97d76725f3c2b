import { Balance } from './balance.ts'
import type { Word } from './tokens.ts'
import type { Vocabulary } from './vocabulary.ts'

/** A masked value within a line. It may hold any character, so in doubt it takes too much. */
export class MaskedValue {
  readonly balance = new Balance()
  readonly #line: string
  readonly #start: number
  #read: number

  constructor(line: string, start: number) {
    this.#line = line
    this.#start = this.#read = start
  }

  #readUpTo(end: number): void {
    this.balance.read(this.#line.slice(this.#read, end))
    this.#read = end
  }

  /** Where the next member starts, if this word is surely its key. */
  nextMemberAt({ name, sign, start, isTight, isQuoted }: Word, vocabulary: Vocabulary): number | undefined {
    if (!sign || isTight) return undefined
    const before = this.#line.slice(Math.max(0, start - 40), start)
    const isAfterJoint = sign === '=' ? /\s$/.test(before) : /,[\s{]*\\?["']?$/.test(before)
    const isName = isQuoted || /^[a-z]+_[a-z_\d]+$/.test(name) || vocabulary.accessOf(name) !== undefined
    if (!isAfterJoint || !isName) return undefined
    const at = start - (/\\?["']$/.exec(before)?.[0].length ?? 0)
    this.#readUpTo(at)
    return this.balance.isOpen ? undefined : at
  }

  /** Where its own text ends, which is before the commas and brackets that follow a closing quote. */
  endBefore(limit: number): number {
    this.#readUpTo(limit)
    let end = limit
    while (end > this.#start && ' \t,{}[]'.includes(this.#line.charAt(end - 1))) end--
    if (/^(?:''|""|)$/.test(this.#line.slice(this.#start, end))) return this.#start
    const isQuoted = /["']/.test(this.#line.charAt(end - 1)) && !/[[{]/.test(this.#line.charAt(this.#start))
    return isQuoted && !this.balance.isOpen ? end : limit
  }
}
