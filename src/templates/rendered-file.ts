import { HOLE } from '../formats/placeholder.ts'
import { RenderedFile } from '../syntax/template/rendered.ts'
import type { OutputPiece } from './output.ts'
import type { Rendering } from './render.ts'
import { templateOf } from './source-map.ts'

const PRINTING_TAG = /^\{\{(?!-?\s*(?:if|else|with|range)\b).*\}\}$|^\{%[-+]?\s*include\b.*%\}$/
const ONLY_HOLES = new RegExp(`^${HOLE}+$`)

/** The tag whose unknown output a piece stands for, if it can take the piece's place character for character. */
export function tagFor({ start, end, source, isLiteral }: OutputPiece, text: string): string | undefined {
  if (isLiteral || end - start !== source.end - source.start || !ONLY_HOLES.test(text.slice(start, end)))
    return undefined
  const tag = source.file.slice(source)
  return PRINTING_TAG.test(tag) ? tag : undefined
}

/** A rendering as a file. Its text has the tag itself where the output is unknown, so a fix can carry that along. */
export function fileOf(rendering: Rendering, path: string): RenderedFile {
  const { text, pieces } = rendering
  const parts = pieces.map((piece) => tagFor(piece, text) ?? text.slice(piece.start, piece.end))
  return new RenderedFile(path, parts.join(''), templateOf(rendering))
}
