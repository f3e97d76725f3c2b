import { isNamedAsTemplate } from '../../support/template-names.ts'
import type { Field } from '../field.ts'
import { RenderedFile } from './rendered.ts'

/** A policy's templates drop the quotes around these. */
const DROPS_QUOTES = /\bto(?:Int|Bool|Literal)\b/

/**
 * Whether an unknown value is text whatever a template puts into it, as it stands in quotes or in a block scalar.
 * Ansible can give such a value another type where it loads the file as variables, so only a template's name counts.
 */
export function isBoundToBeText({ value }: Field): boolean {
  if (value?.kind !== 'unknown' || value.why !== 'expression' || value.tag) return false
  const { file, start } = value
  if (!(file instanceof RenderedFile) || !isNamedAsTemplate(file.path)) return false
  const written = file.slice(value)
  return /[|>]/.test(file.text.charAt(start)) || (/^["'].*(?<!\$)\{\{/.test(written) && !DROPS_QUOTES.test(written))
}
