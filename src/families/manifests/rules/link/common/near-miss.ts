import { setTo } from '../../../../../model/fixes.ts'
import type { Context, Details } from '../../../../../model/rule.ts'
import { nearestChoice } from '../../../../../support/nearest.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { ObjectSet } from '../../../objects/object-set.ts'
import type { ManifestObject } from '../../../objects/object.ts'
import { mayShareNamespace, type Reference } from '../../../objects/references.ts'

/** More candidates than this are a store of some kind, in which one name is always near another. */
const MOST_CANDIDATES = 50

/** The objects that a reference could have been meant for. There are none if it finds its target, or may. */
export function candidatesFor({ kind, name, namespace }: Reference, among: ObjectSet): readonly ManifestObject[] {
  if (!name.text || among.named(kind, name).some((object) => mayShareNamespace(object.namespace, namespace))) return []
  const candidates = among.within(kind, namespace)
  return candidates.length <= MOST_CANDIDATES && candidates.every((object) => object.name.text) ? candidates : []
}

/** The one candidate whose name is a slip away, or the same but for its end. Other digits make another object. */
export function nearMissOf({ text = '' }: Field, candidates: readonly ManifestObject[]): ManifestObject | undefined {
  if (!candidates.length) return undefined
  const names = candidates.map(({ name }) => name.text ?? '')
  const continues = (long: string, short: string): boolean =>
    long.startsWith(short) && /^[.-]/.test(long.slice(short.length))
  const longer = names.filter((name) => continues(name, text) || continues(text, name))
  const meant = nearestChoice(text, names) ?? (longer.length === 1 ? longer[0] : undefined)
  return candidates.find(({ name }) => name.text === meant)
}

/** Says that a reference misses an object beside it. Only a slip in the name has a sure repair. */
export function reportMiss(name: Field, meant: ManifestObject, details: Details, { report }: Context): void {
  const isSlip = nearestChoice(name.text ?? '', [meant.name.text ?? '']) !== undefined
  report(name, `No ${meant.kind} here is named ${name.shown}, but one is named ${meant.name.shown}.`, {
    related: { [`the ${meant.kind}`]: meant.name },
    fix: isSlip && meant.name.text ? setTo(name, meant.name.text) : undefined,
    ...details,
  })
}

/** Reports a reference whose only namesake lies in another namespace. */
export function reportAstray(
  { kind, name, namespace }: Reference,
  among: ObjectSet,
  details: Details,
  { report }: Context,
): boolean {
  const [only, other] = name.text ? among.named(kind, name) : []
  if (!only || other || mayShareNamespace(only.namespace, namespace)) return false
  const isStated = namespace.parent?.value === name.parent?.value
  report(
    isStated ? namespace : name,
    `The ${only.kind} ${name.shown} is in the namespace ${only.namespace.shown}, not in ${namespace.shown}.`,
    {
      ...details,
      related: { [`the namespace of the ${only.kind}`]: only.namespace },
      fix: isStated && only.namespace.text ? setTo(namespace, only.namespace.text) : undefined,
    },
  )
  return true
}
