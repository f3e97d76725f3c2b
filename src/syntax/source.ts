import { lastIndexAtOrBefore } from '../support/sorted.ts'

export interface Span {
  readonly start: number
  readonly end: number
}

export interface Place extends Span {
  readonly file: SourceFile
}

/** Counted from 1. Columns count UTF-16 code units and leave out a byte-order mark. */
export interface Position {
  readonly line: number
  readonly column: number
}

export const BYTE_ORDER_MARK = '\uFEFF'

/** What reading a file showed, beside its text. */
export interface SavedForm {
  /** The file is over the size limit, and the text is only its start. */
  readonly isCut?: boolean
  /** Why the file has no text though it exists, as a clause: "it is a symbolic link that leads in a circle". */
  readonly failure?: string
  /** What the byte-order mark says, unless that is UTF-8. */
  readonly encoding?: 'utf-16le' | 'utf-16be'
  /** Bytes that the encoding does not allow, each now U+FFFD; or wide characters that no mark of UTF-16 announces. */
  readonly flaw?: 'invalid-bytes' | 'wide'
  /** The text as saved, where lines end in CR alone. The file's own text has LF at those offsets. */
  readonly verbatim?: string
}

export function lineBreaksIn(text: string): number {
  let count = 0
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++
  return count
}

function lineStartsIn(text: string): Uint32Array {
  const starts = new Uint32Array(lineBreaksIn(text) + 1)
  if (text.startsWith(BYTE_ORDER_MARK)) starts[0] = 1
  for (let line = 1, at = 0; line < starts.length; line++) starts[line] = at = text.indexOf('\n', at) + 1
  return starts
}

/** A file's decoded text. Every offset in the program points into one of these. */
export class SourceFile {
  readonly path: string
  readonly text: string
  readonly saved: SavedForm
  #lineStarts: Uint32Array | undefined

  constructor(path: string, text: string, saved: SavedForm = {}) {
    this.saved = saved
    this.path = path
    this.text = text
  }

  /** The same file with another text. */
  withText(text: string): SourceFile {
    return new SourceFile(this.path, text, this.saved)
  }

  get #starts(): Uint32Array {
    return (this.#lineStarts ??= lineStartsIn(this.text))
  }

  get lineCount(): number {
    return this.#starts.length
  }

  positionAt(offset: number): Position {
    const index = Math.max(0, lastIndexAtOrBefore(this.#starts, offset))
    return { line: index + 1, column: Math.max(0, offset - this.#starts[index]!) + 1 }
  }

  offsetAt({ line, column }: Position): number {
    return (this.#starts[line - 1] ?? this.text.length) + column - 1
  }

  /** A line without its line break. */
  lineSpan(line: number): Span {
    const next = this.#starts[line]
    const end = next === undefined ? this.text.length : next - (this.text[next - 2] === '\r' ? 2 : 1)
    return { start: this.#starts[line - 1] ?? this.text.length, end }
  }

  lineAround(offset: number): Span {
    return this.lineSpan(this.positionAt(offset).line)
  }

  /** Where a finding about the whole file goes. Most files need no other line, and so no table of lines. */
  get firstLine(): Place {
    const { text } = this
    const next = text.indexOf('\n')
    const end = next < 0 ? text.length : next - Number(text[next - 1] === '\r')
    return { file: this, start: Number(text.startsWith(BYTE_ORDER_MARK)), end }
  }

  /** The line break in use at an offset, so that added lines match their neighbours. */
  lineBreakAt(offset: number): string {
    const next = this.text.indexOf('\n', offset)
    return this.text[(next < 0 ? this.text.lastIndexOf('\n') : next) - 1] === '\r' ? '\r\n' : '\n'
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end)
  }
}
