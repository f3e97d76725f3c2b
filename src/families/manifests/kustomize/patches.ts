import { memoizedWeakly } from '../../../support/memoized.ts'
import { Field } from '../../../syntax/field.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { Value } from '../../../syntax/value.ts'
import { readEmbedded } from '../../../syntax/yaml/embedded.ts'
import { readManifestFile } from '../objects/files.ts'
import { entryAt, type Kustomization } from './kustomizations.ts'

/** One patch as a kustomization states it. */
export interface Patch {
  readonly target: Field
  readonly options: Field
  /** Its documents where it is inline, and else its path. */
  readonly source: readonly Value[] | string | undefined
}

export const patchFileIn = memoizedWeakly((file: SourceFile) => readManifestFile(file))

function patchAt(item: Field, { folder, read }: Kustomization): Patch {
  const isBare = item.value?.kind !== 'map'
  const { path } = entryAt(isBare ? item : item.child('path'), folder)
  const { value } = isBare ? item : item.child('patch')
  const isText = value?.kind === 'scalar' || value?.kind === 'unknown'
  const source = path ?? (isText ? readEmbedded(value, read.template, value.text).roots : undefined)
  const settings = isBare ? new Field(undefined) : item
  return { target: settings.child('target'), options: settings.child('options'), source }
}

/** The patches that kustomize applies before it changes names and namespaces, and those that it applies after. */
export const patchesOf = memoizedWeakly((kustomization: Kustomization) => {
  const under = (key: string): Patch[] =>
    kustomization.root.child(key).children.map((item) => patchAt(item, kustomization))
  return { early: [...under('patchesStrategicMerge'), ...under('patches')], late: under('patchesJson6902') }
})
