import { memoizedWeakly } from '../../../support/memoized.ts'
import type { ReadError } from '../../../syntax/parsed.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { standInErrors, type VariablesError } from '../../../syntax/template/stand-in.ts'
import { literalTemplate } from '../../../syntax/template/template.ts'
import type { Value } from '../../../syntax/value.ts'
import { readYaml } from '../../../syntax/yaml/read.ts'
import { readMapping } from '../load/mapping.ts'
import { isRenderedFirst } from '../load/references.ts'

const mappingIn = memoizedWeakly((file: SourceFile) => readMapping(file, false, literalTemplate(file.text)))

/** The variables of a file, whose templates stay text until they are used. Nothing for an empty file. */
export function variablesIn(file: SourceFile): Value | undefined {
  return mappingIn(file).root
}

/** A placeholder excuses a line, as it is yet to be filled in. An expression without quotes does not. */
function faultsIn(file: SourceFile): readonly ReadError[] {
  const { errors } = mappingIn(file)
  if (!errors.length || isRenderedFirst(file)) return []
  const masked = readMapping(file).errors
  return masked.length ? masked : errors.filter(({ place }) => file.slice(file.lineAround(place.start)).includes('{{'))
}

export const variableErrorsIn = memoizedWeakly((file: SourceFile): readonly VariablesError[] => {
  const faults = faultsIn(file)
  return faults.length || variablesIn(file)?.kind !== 'unknown' ? faults : standInErrors(file)
})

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
