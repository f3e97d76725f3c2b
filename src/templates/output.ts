import { memoizedWeakly } from '../support/memoized.ts'
import type { Place } from '../syntax/source.ts'
import type { Branch } from '../syntax/template/template.ts'
import { unknown, type Datum, type Piece } from './datum.ts'
import type { Provenance } from './provenance.ts'
import { TextBuilder } from './text.ts'

export interface OutputPiece extends Piece {
  readonly source: Place
}

/** The output of one arm of an unknown condition, or of the body of an unknown loop. */
export interface OutputBranch extends Branch {
  readonly parent: OutputBranch | undefined
  /** The opening tag. */
  readonly source: Place
  start: number
  end: number
}

/** Whether a tag's words suggest that its output, which we do not know, has lines of its own. */
export const mayWriteLines = memoizedWeakly((tag: Place) => /yaml|indent|include|template/i.test(tag.file.slice(tag)))

/** Whether a tag stands below other text, and has only white space before it on its line. */
export const hasOwnLine = memoizedWeakly(({ file, start }: Place) =>
  /\n[ \t]*$/.test(file.text.slice(Math.max(start - 200, 0), start)),
)

export class Output extends TextBuilder {
  /** Every statement says where it stands. */
  declare readonly pieces: OutputPiece[]
  readonly branches: OutputBranch[] = []
  /** What decided each known condition or loop that gave nothing. */
  readonly skipped: Provenance[] = []
  branch: OutputBranch | undefined
  /** Collects the values that are printed, before they become text. */
  printed: Datum[] | undefined

  /** The index of the last piece that holds a line break. */
  lastBreak = -1

  /** The last line holds nothing but white space so far. */
  isAtLineStart = true

  override writeFreely(value: string, from: Provenance, source?: Place, isLiteral?: boolean): void {
    const lineStart = value.lastIndexOf('\n') + 1
    this.isAtLineStart = (lineStart > 0 || this.isAtLineStart) && !value.slice(lineStart).trim()
    if (lineStart > 0) this.lastBreak = this.pieces.length
    super.writeFreely(value, from, source, isLiteral)
  }

  /** Gives a function that takes back all that is written from now on. */
  mark(): () => void {
    const { value, lastBreak, isAtLineStart, pieces, branches, skipped } = this
    const lengths = [pieces.length, branches.length, skipped.length] as const
    return () => {
      this.printed?.push(unknown(), unknown())
      this.value = value
      this.lastBreak = lastBreak
      this.isAtLineStart = isAtLineStart
      ;[pieces.length, branches.length, skipped.length] = lengths
    }
  }
}
