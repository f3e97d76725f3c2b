import { Field } from '../../../syntax/field.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { implied, unknownAt, Written as Kept, type MapValue, type Value } from '../../../syntax/value.ts'
import { KINDS } from '../facts/kinds.ts'
import { sharedFileIn } from '../objects/files.ts'
import type { Written } from '../objects/object.ts'
import { jsonPatched } from './json-patch.ts'
import { kustomizationIn, OPAQUE_KEYS } from './kustomizations.ts'
import { patchesOf, type Patch } from './patches.ts'
import type { Layer, Routed } from './routes.ts'
import { isNamedBy, isTargeted, literalIn, type History } from './targets.ts'
import { merged, obscured, withEntry } from './tree-edits.ts'

/** A file as the unit has it, which may be with a fix on trial. */
export type Current = (file: SourceFile) => SourceFile

/** An object on its way through the kustomizations. It has no history once a patch has deleted it. */
interface Draft {
  history: History | undefined
  isPartial: boolean
}

function change(draft: Draft, to: (object: MapValue) => Value | undefined): void {
  if (!draft.history) return
  const [now, ...earlier] = draft.history
  const next = to(now)
  if (next?.kind !== 'map') draft.isPartial = true
  else
    draft.history =
      next.entries.get('metadata') === now.entries.get('metadata') ? [next, ...earlier] : [next, now, ...earlier]
}

function withMetadata(object: MapValue, key: string, to: (old: Value | undefined) => Value | undefined): Value {
  const metadata = object.entries.get('metadata')
  if (metadata?.kind !== 'map') return object
  return withEntry(object, 'metadata', withEntry(metadata, key, to(metadata.entries.get(key))))
}

/** The heading of a strategic merge patch only says which object is meant. */
function strategicallyMerged(object: MapValue, patch: MapValue, options: Field): Value | undefined {
  let result = merged(object, withEntry(withEntry(patch, 'apiVersion', undefined), 'kind', undefined))
  for (const key of options.child('allowNameChange').flag ? ['namespace'] : ['name', 'namespace'])
    if (result?.kind === 'map')
      result = withMetadata(result, key, () => new Field(object).child('metadata').child(key).value)
  return result
}

function documentsOf({ source, target }: Patch, layer: Layer, current: Current): readonly Value[] | undefined {
  if (typeof source !== 'string') return source
  const file = layer.patches.get(source)?.file
  // A file that no family claims is a patch for another product's object, unless a target says otherwise.
  if (!file) return target.isUnset && !layer.claim.missing.has(source) ? [] : undefined
  const { roots, template, errors } = sharedFileIn(current(file))
  return template.hasBlocks || errors.length ? undefined : roots
}

function applyPatch(draft: Draft, patch: Patch, documents: readonly Value[] | undefined): void {
  for (const document of documents ?? [undefined]) {
    if (!draft.history) return
    const field = new Field(document, undefined, undefined, true)
    const applies = patch.target.isUnset ? isNamedBy(field, draft.history) : isTargeted(patch.target, draft.history)
    if (applies === false) continue
    if (!applies || (document?.kind !== 'list' && document?.kind !== 'map')) draft.isPartial = true
    else if (document.kind === 'list') change(draft, (object) => jsonPatched(object, field))
    else if (field.child('$patch').text === 'delete') draft.history = undefined
    else if (field.child('$patch').isPresent) draft.isPartial = true
    else change(draft, (object) => strategicallyMerged(object, document, patch.options))
  }
}

function affixed(name: Value | undefined, root: Field): Value | undefined {
  const parts = [root.child('namePrefix'), new Field(name), root.child('nameSuffix')]
  if (!name || parts.some(({ isUnknown }) => isUnknown)) return name && unknownAt(name)
  const text = parts.map(literalIn).join('')
  return name.kind === 'scalar' ? { ...name, value: text, text, notation: undefined } : name
}

function applyMetadata(draft: Draft, root: Field): void {
  const namespace = root.child('namespace')
  if (!namespace.isUnset) change(draft, (object) => withMetadata(object, 'namespace', () => namespace.value))
  if (!root.child('namePrefix').isUnset || !root.child('nameSuffix').isUnset)
    change(draft, (object) => withMetadata(object, 'name', (name) => affixed(name, root)))
  const additions = { labels: ['labels.*.pairs', 'commonLabels'], annotations: ['commonAnnotations'] }
  for (const [key, patterns] of Object.entries(additions))
    for (const { value } of patterns.flatMap((pattern) => root.existing(pattern)))
      if (value?.kind === 'map' || value?.kind === 'unknown') {
        const patch = implied({ metadata: { [key]: new Kept(value) } }, value)
        change(draft, (object) => merged(object, patch))
      }
}

/** What a replacement writes is unknown. */
function applyReplacements(draft: Draft, replacements: Field): void {
  if (replacements.count === undefined || replacements.existing('*.path').length) draft.isPartial = true
  for (const target of replacements.existing('*.targets.*')) {
    if (!draft.history || isTargeted(target.child('select'), draft.history) === false) continue
    const paths = target.child('fieldPaths').children.map(({ text }) => text?.split(/\.(?![^[]*\])/) ?? [])
    for (const steps of paths.length ? paths : [['metadata', 'name']])
      change(draft, (object) => obscured(object, steps))
  }
}

/** The patches above a SiteConfig are for the objects that it generates, whose values then need not be its own. */
function mayPatchGenerated({ target }: Patch, documents: readonly Value[] | undefined): boolean {
  const headings = target.isUnset ? documents?.map((document) => new Field(document)) : [target]
  const mayBeOurs = (kind: string | undefined): boolean => !kind || KINDS.some((each) => kind.includes(each))
  return headings?.some((heading) => mayBeOurs(heading.child('kind').text)) ?? true
}

/** In the order in which kustomize runs its transformers. */
function applyLayer(draft: Draft, kind: Written['kind'], layer: Layer, current: Current): void {
  const kustomization = kustomizationIn(current(layer.claim.file))
  const { root } = kustomization
  const { early, late } = patchesOf(kustomization)
  const apply = (patch: Patch): void => {
    const documents = documentsOf(patch, layer, current)
    if (kind !== 'SiteConfig') applyPatch(draft, patch, documents)
    else draft.isPartial ||= mayPatchGenerated(patch, documents)
  }
  early.forEach(apply)
  if (kind !== 'SiteConfig') applyMetadata(draft, root)
  late.forEach(apply)
  applyReplacements(draft, root.child('replacements'))
  draft.isPartial ||= layer.isOpaque || OPAQUE_KEYS.some((key) => !root.child(key).isUnset)
}

/** What the kustomizations above a file make of its objects. One that they change in an unknown way is partial. */
export function built(objects: readonly Written[], claim: Routed, current: Current): Written[] {
  const { layers = [], isPartial = false } = claim
  return objects.flatMap(({ kind, value }) => {
    const draft: Draft = { history: [value], isPartial }
    for (const layer of layers) applyLayer(draft, kind, layer, current)
    return draft.history ? { kind, value: draft.history[0], isPartial: draft.isPartial, source: claim } : []
  })
}
