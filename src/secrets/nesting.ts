import type { Access } from './vocabulary.ts'

/** A key whose value is being read. */
export interface Frame {
  readonly access: Access
  /** The column of the key that starts its line. */
  readonly indent: number
  /** How many brackets are open around it. */
  readonly depth: number
  /** Its value is a block scalar, whose lines need no keys. */
  isBlock?: boolean
  /** It has keys below it, so text with no key has lost one. */
  hasKeys?: boolean
}

/** The keys above a point of a text, as indentation and brackets suggest them. */
export class Nesting {
  readonly #top: Frame
  readonly #frames: Frame[] = []
  /** For each open bracket, whether it holds a map. */
  readonly #brackets: boolean[] = []
  /** The column of the last key outside all brackets. */
  outerIndent = -1
  /** The last key's value named a secret, as `name: DB_PASSWORD` does for the `value` after it. */
  expectsSecret = false
  /** The last key was the `path` of a JSON patch, which gives this access to the `value` after it. */
  pointed: Pick<Frame, 'access' | 'indent'> | undefined

  constructor(top: Access) {
    this.#top = { access: top, indent: -1, depth: 0, hasKeys: true }
  }

  get owner(): Frame {
    return this.#frames.at(-1) ?? this.#top
  }

  get depth(): number {
    return this.#brackets.length
  }

  get isInMap(): boolean {
    return this.#brackets.at(-1) ?? false
  }

  /** Ends the values that a line at this column, or a new member of the innermost bracket, is no part of. */
  leave(indent: number): void {
    const { depth } = this
    this.#dropWhile((frame) => (depth ? frame.depth >= depth : frame.depth > 0 || frame.indent >= indent))
  }

  enter(access: Access, indent: number): Frame {
    this.owner.hasKeys = true
    if (!this.depth) this.outerIndent = indent
    this.#frames.push({ access, indent, depth: this.depth })
    return this.owner
  }

  open(bracket: string): void {
    this.#brackets.push(bracket === '{')
  }

  close(count = 1): void {
    this.#brackets.length = Math.max(0, this.depth - count)
    this.#dropWhile((frame) => frame.depth > this.depth)
  }

  #dropWhile(isOver: (frame: Frame) => boolean): void {
    while (this.#frames.length && isOver(this.owner)) this.#frames.pop()
  }
}
