import type { ReadFile } from '../../../model/loader.ts'
import { memoizedUpTo, memoizedWeakly } from '../../../support/memoized.ts'
import { Field } from '../../../syntax/field.ts'
import { refusalOf } from '../../../syntax/refusal.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { View } from '../../../syntax/template/template.ts'
import type { Value } from '../../../syntax/value.ts'
import { readYaml } from '../../../syntax/yaml/read.ts'
import { inView } from '../../../syntax/yaml/view.ts'
import type { Kind } from '../facts/kinds.ts'
import { templateOf } from '../kustomize/directives.ts'
import { agentKindOf, kindOfHeading, kindsIn, wrappedUnder } from '../recognise.ts'
import type { Written } from './object.ts'

export interface ManifestFile extends ReadFile {
  /** One for each document. */
  readonly roots: readonly Value[]
}

export function readManifestFile(file: SourceFile): ManifestFile {
  const kind = 'manifest'
  const refusal = refusalOf(file, 'yaml')
  if (refusal) return { ...refusal, kind, roots: [] }
  const { template, roots, errorOf } = readYaml(file, { dialect: 'go', template: templateOf(file.text) })
  const isOurs = ({ start, end }: Value): boolean =>
    kindsIn(template.masked.slice(file.lineAround(start).start, end)).length > 0
  // Where a template leaves another product's document unreadable, ours are still sound.
  const judged = roots.length > 1 && template.masked !== file.text ? roots.filter(isOurs) : roots
  return { file, kind, template, roots, errors: judged.flatMap((root) => errorOf?.(root) ?? []) }
}

/** For patches and extra manifests, which many clusters share. */
export const sharedFileIn = memoizedWeakly(readManifestFile)

const BASES_REMEMBERED = 32

/** For what kustomizations change. The overlays of one base come one after another, but each may also have its own. */
export const baseFileIn = memoizedUpTo(BASES_REMEMBERED, readManifestFile)

function kindOf(object: Field, named: Kind | undefined): Written['kind'] | undefined {
  const [apiVersion, kind] = [object.child('apiVersion'), object.child('kind')]
  if (apiVersion.text === 'v1' && kind.text === 'Secret') return kind.text
  if (kind.isUnset) return named
  const known = apiVersion.partialText?.replace(/[^\w./-].*/, '')
  return kindOfHeading(known, kind.text, object.child('spec').isWritten)
}

function objectsAt(object: Field, named: Kind | undefined): Written[] {
  const { value } = object
  if (value?.kind !== 'map') return []
  const wrapped = wrappedUnder(object.child('kind').text)
  if (wrapped) return object.child(wrapped).children.flatMap((item) => objectsAt(item, undefined))
  const kind = kindOf(object, named)
  return kind ? [{ kind, value }] : []
}

/** The objects of ours, and the Secrets, that one view of a file shows. */
export function objectsIn({ file, template, roots }: ManifestFile, view: View): Written[] {
  return roots.flatMap((root) => objectsAt(new Field(inView(root, template, view)), agentKindOf(file.path)))
}

export function kindsInAnyView({ file, roots }: ManifestFile): Written['kind'][] {
  return roots.flatMap((root) => objectsAt(new Field(root), agentKindOf(file.path))).map(({ kind }) => kind)
}
