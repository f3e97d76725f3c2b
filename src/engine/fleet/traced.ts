import type { FleetRecord, Trait } from '../../model/fleet.ts'
import copy from '../../rules/fleet/fleet/copy.ts'
import { tracedBack, type Tracing } from '../evaluate/trace-back.ts'
import { diagnosticAt } from '../judge/diagnostic.ts'

/** A value at its definition. One that is meant to be overridden, or that a secret went into, takes no part. */
function tracedTrait(trait: Trait, tracing: Tracing): Trait[] {
  const traced = tracedBack(diagnosticAt(copy, trait.place, trait.text), tracing)
  return traced && !traced.isWeak && traced.problem === trait.text ? [{ ...trait, place: traced.place }] : []
}

/** The record of a rendering, at the places that the author wrote. */
export function tracedRecord(record: FleetRecord, tracing: Tracing): FleetRecord {
  const traits = record.traits.flatMap((trait) => tracedTrait(trait, tracing))
  const { name = '' } = record
  const isShown = traits.some(({ kind, text }) => (kind === 'name' || kind === 'domain') && text.startsWith(name))
  return { ...record, traits, name: isShown ? record.name : undefined }
}
