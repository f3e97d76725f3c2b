import { memoized, memoizedWeakly } from '../../support/memoized.ts'
import { nameOf } from '../../support/paths.ts'
import { headingOf } from '../../syntax/field.ts'
import { savedFormError } from '../../syntax/saved-form.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import { standInErrors, type VariablesError } from '../../syntax/template/stand-in.ts'
import { literalTemplate } from '../../syntax/template/template.ts'
import { unknownAt, type Value } from '../../syntax/value.ts'
import { readYaml } from '../../syntax/yaml/read.ts'
import type { Binding, Definition } from '../../templates/scope.ts'

/** One source of values. It is unknown where it could set any. */
export type Layer = Definition | 'unknown'

export interface Values {
  readonly layers: readonly Layer[]
  readonly errors: readonly VariablesError[]
}

/** Values are no template, but a script may fill in their placeholders before Helm reads them. */
export const documentsIn = memoizedWeakly((file: SourceFile) => {
  const refusal = savedFormError(file, 'yaml')
  if (refusal) return { roots: [], errors: [refusal] }
  const literal = readYaml(file, { dialect: 'go', template: literalTemplate(file.text) })
  const template = maskTemplate(file.text)
  const hasTags = template.masked !== file.text
  if (!hasTags || (file.text.includes('{{') && !literal.errors.length)) return literal
  const { roots, errors } = readYaml(file, { dialect: 'go', template })
  return errors.length || template.hasBlocks ? { roots: literal.roots, errors: [] } : { roots, errors }
})

/** A blank is there to be filled in with `--set`, and is not the value that the cluster gets. */
const withBlanksUnknown = memoizedWeakly((value: Value): Value => {
  if (value.kind === 'scalar') return isBlank(value) ? { ...unknownAt(value), why: 'placeholder' } : value
  if (value.kind === 'unknown') return value
  const members = value.members.map(withBlanksUnknown)
  if (value.kind === 'list') return { ...value, members }
  const entries = new Map(Array.from(value.entries, ([key, member]) => [key, withBlanksUnknown(member)]))
  return { ...value, members, entries }
})

function isBlank(value: Value): boolean {
  return value.kind === 'scalar' && (value.value === '' || value.value === null)
}

function isNull(value: Value): boolean {
  return value.kind === 'scalar' && value.value === null
}

function shapeErrorsIn(file: SourceFile, root: Value | undefined): VariablesError[] {
  // A list that is not named as values may be data that a template reads.
  if (root?.kind === 'map' || (root?.kind === 'list' && !nameOf(file.path).includes('values'))) return []
  if (!root || root.kind === 'unknown' || maskTemplate(file.text).masked !== file.text) return standInErrors(file)
  const problem = 'Helm reads this file as YAML and needs a map, with `name: value` on each line.'
  return [{ kind: 'yaml', place: headingOf(root), problem }]
}

export function valuesIn(file: SourceFile): Values {
  const { roots, errors: faults } = documentsIn(file)
  const documents = roots.filter((root) => !isNull(root))
  const isSample = /(?<![a-z])(?:sample|example)s?(?![a-z]|\.(?:com|org|net))/i.test(file.path)
  const errors = faults.length || isSample ? faults : shapeErrorsIn(file, documents[0])
  const trust = isSample ? 'overridable' : 'firm'
  // SOPS leaves the keys, but a file that is encrypted whole may have any.
  const layers = documents.map((value): Layer => (value.kind === 'map' ? { value, trust } : 'unknown'))
  return { layers: errors.length ? ['unknown'] : layers, errors }
}

export function joined(...parts: readonly Values[]): Values {
  return { layers: parts.flatMap(({ layers }) => layers), errors: parts.flatMap(({ errors }) => errors) }
}

/** What each layer has under a key. */
export function layersAt(layers: readonly Layer[], name: string): Layer[] {
  return layers.flatMap((layer): Layer[] => {
    if (layer === 'unknown' || layer.value.kind === 'unknown') return ['unknown']
    if (layer.value.kind !== 'map') return []
    const value = layer.value.entries.get(name)
    return value ? [{ value, trust: layer.trust }] : layer.value.isOpen ? ['unknown'] : []
  })
}

/** Layers, lowest first, as Helm merges them: maps are merged, all else is replaced, and `null` deletes. */
export function merged(layers: readonly Layer[]): Binding | undefined {
  const top = layers.at(-1)
  if (top === undefined || top === 'unknown') return top
  const { value, trust } = top
  if (isNull(value) && layers.length > 1) return undefined
  const isEmpty = (value.kind === 'list' || value.kind === 'map') && !value.members.length && layers.length === 1
  if (value.kind !== 'map' || isEmpty)
    return { value: withBlanksUnknown(value), trust: isEmpty ? 'overridable' : trust }
  const maps = layers.slice(layers.findLastIndex((each) => each !== 'unknown' && each.value.kind !== 'map') + 1)
  const lookup = memoized((name: string) => merged(layersAt(maps, name)))
  const keysOf = (layer: Layer): string[] =>
    layer !== 'unknown' && layer.value.kind === 'map' ? [...layer.value.entries.keys()] : []
  const names = (): string[] => [...new Set(maps.flatMap(keysOf))].filter((name) => lookup(name) !== undefined)
  return { members: { lookup, names: maps.includes('unknown') ? undefined : names } }
}
