import { memoizedWeakly } from '../../../support/memoized.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { literalTemplate } from '../../../syntax/template/template.ts'
import type { Value } from '../../../syntax/value.ts'
import { readYaml } from '../../../syntax/yaml/read.ts'
import { readMapping } from '../load/mapping.ts'

/** The variables of a file, whose templates stay text until they are used. Nothing for an empty file. */
export const variablesIn = memoizedWeakly(
  (file: SourceFile): Value | undefined => readMapping(file, false, literalTemplate(file.text)).root,
)

/** The plays or tasks of a file. Nothing where it is not a list. */
export const listIn = memoizedWeakly((file: SourceFile): readonly Value[] | undefined => {
  const { roots, errors } = readYaml(file, { dialect: 'ansible', template: literalTemplate(file.text) })
  const [root] = roots
  return errors.length ? undefined : !root ? [] : root.kind === 'list' ? root.members : undefined
})

export function memberOf(map: Value | undefined, name: string): Value | undefined {
  return map?.kind === 'map' ? map.entries.get(name) : undefined
}

/** Ansible takes one value for a list of one. */
export function itemsIn(value: Value | undefined): readonly Value[] {
  if (!value || (value.kind === 'scalar' && value.value === null)) return []
  return value.kind === 'list' ? value.members : [value]
}

/** A scalar as it is written, even if it looks like a placeholder. */
export function textIn(value: Value | undefined): string | undefined {
  if (value?.kind === 'unknown') return value.spelling
  return value?.kind === 'scalar' && value.value !== null ? value.text : undefined
}

export function flagIn(value: Value | undefined): boolean | undefined {
  const text = textIn(value) ?? ''
  return /^(?:y|yes|on|true|1)$/i.test(text) ? true : /^(?:n|no|off|false|0)$/i.test(text) ? false : undefined
}
