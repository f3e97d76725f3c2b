import type { Span } from '../syntax/source.ts'

/** A word, with the `:` or `=` after it where it has one. The span takes in both. */
export interface Word extends Span {
  readonly name: string
  readonly sign: string | undefined
  readonly isQuoted: boolean
  /** A colon with no space or quote beside it, as in `host:5000`. */
  readonly isTight: boolean
}

/** A bracket, a comma between members, or the start of a comment. */
export interface Mark extends Span {
  readonly mark: string
}

const TOKEN = new RegExp(
  [
    String.raw`(?<![\w./-])(?!- )([\w./-]{1,150})(?![\w./-])(?:(\\?["'])?[ \t]{0,40}(:|(?<! )=|=(?!= )))?`,
    String.raw`\{\{[^{}:=]{0,200}\}\}|\$\{\w{1,80}\}`,
    String.raw`([[\]{}]|,(?=[\s"'])|(?<=["']),|(?<=\s)#|(?<=\s);(?=\s))`,
  ].join('|'),
  'g',
)

/** The pieces of a line that may give it structure, in YAML, JSON, INI or Python alike. */
export function* tokensOf(line: string, from: number): Generator<Word | Mark, undefined> {
  for (let end = from; ;) {
    TOKEN.lastIndex = end
    const match = TOKEN.exec(line)
    if (!match) return
    const { 1: name, 2: quote, 3: sign, 4: mark, index: start } = match
    end = TOKEN.lastIndex
    if (mark) yield { mark, start, end }
    if (!name) continue
    const isTight = sign === ':' && !quote && /[^\s"'[{]/.test(line.charAt(end))
    // The padding of base64 assigns nothing.
    const isPadding = sign === '=' && /^=?["',]?$/.test(line.slice(end, end + 3)) && !/[_.-]/.test(name)
    yield { name, sign: isPadding ? undefined : sign, isQuoted: quote !== undefined, isTight, start, end }
  }
}
