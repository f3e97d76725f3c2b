import { LIMITS, TOO_MANY_TAGS, TOO_MANY_TOKENS } from '../../support/limits.ts'
import { pastLimit, type ReadError } from '../parsed.ts'
import type { SourceFile } from '../source.ts'
import type { Template } from '../template/template.ts'

/** A comment, an opening bracket, or a name or value. */
const TOKEN = /^[#;].*|[[({]|[^\s,=[({]+/gm

/** The limit that an inventory passes by its size, found before any value is built. */
export function sizeError(file: SourceFile, { masked, overflow }: Template): ReadError | undefined {
  if (overflow !== undefined) return pastLimit(file, overflow, TOO_MANY_TAGS)
  if (masked.length <= LIMITS.tokens) return undefined
  const tokens = new RegExp(TOKEN)
  for (let count = 1; tokens.test(masked); count++) {
    if (count > LIMITS.tokens) return pastLimit(file, tokens.lastIndex - 1, TOO_MANY_TOKENS)
  }
  return undefined
}
