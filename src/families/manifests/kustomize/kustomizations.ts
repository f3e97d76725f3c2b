import { posix } from 'node:path'
import type { ReadFile } from '../../../model/loader.ts'
import { memoizedWeakly } from '../../../support/memoized.ts'
import { childOf, parentOf } from '../../../support/paths.ts'
import { Field } from '../../../syntax/field.ts'
import { refusalOf } from '../../../syntax/refusal.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { readYaml } from '../../../syntax/yaml/read.ts'
import { templateOf } from './directives.ts'

/** A file or folder that a kustomization names. */
export interface Entry {
  readonly field: Field
  /** From the top of the tree. A remote or templated one has none. */
  readonly path: string | undefined
}

export interface Kustomization {
  readonly read: ReadFile
  readonly folder: string
  readonly root: Field
  /** Its `resources`, `bases` and `generators`. */
  readonly resources: readonly Entry[]
  readonly components: readonly Entry[]
  readonly patchFiles: readonly Entry[]
  /** All three together. */
  readonly entries: readonly Entry[]
  /** It may change what it builds from. */
  readonly modifies: boolean
}

/** Settings whose effect only kustomize itself, or a plug-in, can tell. */
export const OPAQUE_KEYS = ['transformers', 'vars', 'openapi', 'configurations', 'crds']
export const MODIFYING_KEYS = [
  ...OPAQUE_KEYS,
  ...'patches patchesStrategicMerge patchesJson6902 replacements components'.split(' '),
  ...'namespace namePrefix nameSuffix labels commonLabels commonAnnotations'.split(' '),
]

const PATCH_FILES = ['patchesStrategicMerge.*', 'patches.*', 'patches.*.path', 'patchesJson6902.*.path']

const REMOTE = /^(?:\/|\.\.\/|git@|[\w-]+(?:\.[\w-]+)*\.(?:com|org|io)\/.+\/)|:\/\/|\?(?:ref|version)=|[\n{]/
const PLAIN_NAME = /^\w[\w.-]*$/

export function pathFrom(folder: string, written: string): string {
  if (PLAIN_NAME.test(written)) return childOf(folder, written)
  return posix.join(folder, written).replace(/^\.\/?$|\/$/, '')
}

export function entryAt(field: Field, folder: string): Entry {
  const { text } = field
  const isLocal = text !== undefined && !REMOTE.test(text.replace(/^(?:\.\.\/)+/, ''))
  return { field, path: isLocal ? pathFrom(folder, text) : undefined }
}

export function pathsOf(entries: readonly Entry[]): string[] {
  return entries.flatMap(({ path }) => path ?? [])
}

export const kustomizationIn = memoizedWeakly((file: SourceFile): Kustomization => {
  const folder = parentOf(file.path)
  const refusal = refusalOf(file, 'yaml')
  const { template, errors, roots } = refusal
    ? { ...refusal, roots: [] }
    : readYaml(file, { dialect: 'go', isLiteral: true, template: templateOf(file.text) })
  const root = new Field(roots[0])
  const entriesAt = (...patterns: string[]): Entry[] =>
    patterns
      .flatMap((pattern) => root.existing(pattern))
      .filter(({ value, isUnset }) => value?.kind !== 'map' && !isUnset)
      .map((field) => entryAt(field, folder))
  const modifies =
    root.count === undefined || root.children.some(({ name, isUnset }) => MODIFYING_KEYS.includes(name) && !isUnset)
  const resources = entriesAt('resources.*', 'bases.*', 'generators.*')
  const components = modifies ? entriesAt('components.*') : []
  const patchFiles = modifies ? entriesAt(...PATCH_FILES) : []
  const entries = [...resources, ...components, ...patchFiles]
  const read = { file, kind: 'kustomization', template, errors }
  return { read, folder, root, resources, components, patchFiles, entries, modifies }
})
