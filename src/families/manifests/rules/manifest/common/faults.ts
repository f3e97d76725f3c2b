import type { Check, Details } from '../../../../../model/rule.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import type { Fault } from '../../../objects/decode.ts'
import type { ManifestObject, Reader } from '../../../objects/object.ts'

const REFUSALS: Readonly<Record<Reader, Details>> = {
  hub: { consequence: 'The hub refuses the object.' },
  generator: { consequence: 'The cluster cannot be made from this SiteConfig.' },
  // It does not apply the schemas.
  installer: { severity: 'warning', consequence: 'A hub would refuse this, and the agent-based installer may.' },
}

/** The severity and consequence of a value that an object's schema or webhook refuses. */
export function refusalIn({ reader, isPartial }: ManifestObject): Details {
  return isPartial
    ? { severity: 'warning', consequence: 'The hub refuses this, unless a patch replaces it.' }
    : REFUSALS[reader]
}

/** "`role`" or "An item of `apiVIPs`" */
export function subjectOf({ step, label }: Field): string {
  return typeof step === 'number' ? `An item of ${label}` : label
}

/** A check that words the faults of one kind, which the objects' readers refuse. */
export function refusedFaults(
  kind: Fault['kind'],
  describe: (fault: Fault, object: ManifestObject) => [problem: string, details?: Details] | undefined,
): Check<ManifestCluster> {
  return ({ objects }, { report }) => {
    for (const object of objects) {
      for (const fault of object.faults.filter((each) => each.kind === kind)) {
        const [problem, details] = describe(fault, object) ?? []
        if (problem) report(fault.field, problem, { ...refusalIn(object), ...details })
      }
    }
  }
}
