import { PAIRINGS } from '../../families/index.ts'
import type { Family } from '../../model/family.ts'
import type { Pairing } from '../../model/pairing.ts'
import { isNamedAsJinja, isNamedAsTemplate } from '../../support/template-names.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { helm } from '../helm/pairing.ts'

export const ALL_PAIRINGS: readonly Pairing[] = [...PAIRINGS, helm]

const GO_SIGN = /\{\{-?\s*(?:[.$]|\/\*|end\s*-?\}\}|(?:if|range|with|define|include|template)\s|\w+ +\(?\$?\.[A-Za-z])/
const GO_END = /^ *\{\{-?\s*end\s*-?\}\}/m

/** The language that a file is to be rendered in, if it is a template at all. */
export function languageOf({ path, text, saved }: SourceFile, family: Family): Pairing['language'] | undefined {
  if (!/\{[{%]/.test(text) || saved.isCut || saved.flaw || saved.encoding || saved.verbatim) return undefined
  if (family.hasLiveValues && !isNamedAsTemplate(path)) return undefined
  // A Jinja template may write Go's tags, as text or in a string.
  const isJinja = isNamedAsJinja(path) ? text.includes('{%') || !GO_END.test(text) : /\{%-? *raw\b/.test(text)
  return GO_SIGN.test(text) && !isJinja ? 'go' : 'jinja'
}
