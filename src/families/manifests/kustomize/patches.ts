import { memoizedWeakly } from '../../../support/memoized.ts'
import { Field } from '../../../syntax/field.ts'
import type { Template } from '../../../syntax/template/template.ts'
import type { Value } from '../../../syntax/value.ts'
import { readEmbedded, type Holder } from '../../../syntax/yaml/embedded.ts'
import { readYaml } from '../../../syntax/yaml/read.ts'
import { entryAt, type Kustomization } from './kustomizations.ts'

/** One patch as a kustomization states it. */
export interface Patch {
  readonly target: Field
  readonly options: Field
  /** Its documents where it is inline, and else its path. */
  readonly source: readonly Value[] | string | undefined
}

/** In a literal block the marks between documents are indented, so each document is read by itself. */
function documentsIn(holder: Holder, template: Template): Value[] {
  const { file, start, end } = holder
  const marks = file.text[start] === '|' ? [...file.slice(holder).matchAll(/^ +--- *\r?$/gm)] : []
  if (!marks.length) return readEmbedded(holder, template, holder.text).roots
  const lines = [start, ...marks.map(({ index }) => start + index)].map((offset) => file.lineAround(offset))
  return lines.flatMap((line, index) => {
    const within = { start: line.end, end: lines[index + 1]?.start ?? file.lineAround(end).end }
    return readYaml(file, { dialect: 'go', template, within }).roots
  })
}

function patchAt(item: Field, { folder, read }: Kustomization): Patch {
  const isBare = item.value?.kind !== 'map'
  const { path } = entryAt(isBare ? item : item.child('path'), folder)
  const { value } = isBare ? item : item.child('patch')
  const isText = value?.kind === 'scalar' || value?.kind === 'unknown'
  const source = path ?? (isText ? documentsIn(value, read.template) : undefined)
  const settings = isBare ? new Field(undefined) : item
  return { target: settings.child('target'), options: settings.child('options'), source }
}

/** The patches that kustomize applies before it changes names and namespaces, and those that it applies after. */
export const patchesOf = memoizedWeakly((kustomization: Kustomization) => {
  const under = (key: string): Patch[] =>
    kustomization.root.child(key).children.map((item) => patchAt(item, kustomization))
  return { early: [...under('patchesStrategicMerge'), ...under('patches')], late: under('patchesJson6902') }
})
