import { memoizedWeakly } from '../support/memoized.ts'
import type { SourceFile } from '../syntax/source.ts'
import { parseGo } from './go/parse.ts'
import type { JinjaSettings } from './jinja/lex.ts'
import { parseJinja } from './jinja/parse.ts'
import type { Language, TemplateFault, Tree } from './tree.ts'

const treesOf = memoizedWeakly((_file: SourceFile) => new Map<string, Tree | TemplateFault>())

/** A file is parsed once, however many clusters render or include it. */
export function treeOf(
  file: SourceFile,
  language: Language['name'],
  settings: Partial<JinjaSettings> & { readonly isHelm?: boolean | undefined } = {},
): Tree | TemplateFault {
  const trees = treesOf(file)
  const key = `${language} ${JSON.stringify(settings)}`
  const tree = trees.get(key) ?? (language === 'go' ? parseGo(file, settings) : parseJinja(file, settings))
  trees.set(key, tree)
  return tree
}
