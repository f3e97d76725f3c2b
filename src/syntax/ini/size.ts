import { LIMITS, TOO_MANY_TAGS, TOO_MANY_TOKENS } from '../../support/limits.ts'
import { endOfMatchPast } from '../../support/matches.ts'
import { pastLimit, type ReadError } from '../parsed.ts'
import type { SourceFile } from '../source.ts'
import type { Template } from '../template/template.ts'

/** A comment, an opening bracket, or a name or value. */
const TOKEN = /^[#;].*|[[({]|[^\s,=[({]+/gm

/** The limit that an inventory passes by its size, found before any value is built. */
export function sizeError(file: SourceFile, { masked, overflow }: Template): ReadError | undefined {
  if (overflow !== undefined) return pastLimit(file, overflow, TOO_MANY_TAGS)
  const end = endOfMatchPast(LIMITS.tokens, TOKEN, masked)
  return end === undefined ? undefined : pastLimit(file, end - 1, TOO_MANY_TOKENS)
}
