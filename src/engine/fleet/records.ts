import {
  cidrAround,
  contains,
  formatAddress,
  formatCidr,
  parseMac,
  type AddressRange,
  type Cidr,
} from '../../formats/address.ts'
import { bmcIdentityOf } from '../../formats/bmc.ts'
import { subnetOf } from '../../model/addressing.ts'
import type { FleetRecord, Membership, Trait, TraitKind } from '../../model/fleet.ts'
import type { Host } from '../../model/host.ts'
import type { Variant } from '../../model/loader.ts'
import type { Plan } from '../../model/plan.ts'
import { lazy } from '../../support/memoized.ts'
import type { Field } from '../../syntax/field.ts'
import type { Place } from '../../syntax/source.ts'

/** What the vendor's examples have in place of a real host's MAC. */
const STAND_IN_MAC = /^aa:bb:cc:dd:ee:/
const USUAL_PREFIXES = { 4: 24, 6: 64 } as const

function placeOf(field: Field | undefined): Place | undefined {
  const place = field?.isWritten ? field.place : undefined
  return place && { file: place.file, start: place.start, end: place.end }
}

type Particulars = Partial<Pick<Trait, 'text' | 'isPrimary' | 'subnet'>>

function traitAt(kind: TraitKind, field: Field, key: string | undefined, more: Particulars = {}): Trait[] {
  const place = key ? placeOf(field) : undefined
  if (!key || !place) return []
  return [
    { kind, key, text: more.text ?? key, place, path: field.path, isPrimary: more.isPrimary, subnet: more.subnet },
  ]
}

function bmcTraitAt(field: Field): Trait[] {
  const text = bmcIdentityOf(field.text)
  if (!text) return []
  return traitAt('bmc', field, text, { text: text.replace(/\?.*/, '') })
}

function addressTraitAt(field: Field, address: AddressRange, subnet: Cidr | undefined, isPrimary: boolean): Trait[] {
  const network = subnet ?? cidrAround(address, USUAL_PREFIXES[address.family])
  return traitAt('address', field, formatAddress(address), { subnet: formatCidr(network), isPrimary })
}

function traitsOfHost({ bootMac, cards, bmc, addresses }: Host): Trait[] {
  const macs = [...(bootMac ? [bootMac] : []), ...(cards?.entries.map(({ mac }) => mac) ?? [])].flatMap((field) =>
    traitAt('mac', field, parseMac(field.text), { isPrimary: field === bootMac }),
  )
  if (macs.some(({ key }) => STAND_IN_MAC.test(key))) return []
  return [
    ...macs,
    ...(bmc ? bmcTraitAt(bmc) : []),
    ...addresses.flatMap((each) =>
      each.address ? addressTraitAt(each.field, each.address, subnetOf(each), false) : [],
    ),
  ]
}

function traitsOfPlan({ name, baseDomain, hosts, knownVips }: Plan): Trait[] {
  const subnets = lazy(() => hosts().flatMap(({ addresses }) => addresses.flatMap((each) => subnetOf(each) ?? [])))
  const subnetAround = (vip: AddressRange): Cidr | undefined => subnets().find((subnet) => contains(subnet, vip))
  return [
    ...traitAt('domain', name, name.text && baseDomain.text && `${name.text}.${baseDomain.text}`.toLowerCase()),
    ...knownVips().flatMap((vip) => addressTraitAt(vip.field, vip, subnetAround(vip), true)),
    ...hosts().flatMap(traitsOfHost),
  ]
}

export function keyOfTrait({ kind, key }: Trait): string {
  return `${kind} ${key}`
}

function recordOf(plans: readonly Plan[], membership: Membership | undefined): FleetRecord {
  const names = membership?.names.flatMap(({ field, key }) => traitAt('name', field, key, { text: field.text })) ?? []
  const isOwn = ({ kind }: Trait): boolean => !membership?.hasHostsElsewhere || (kind !== 'mac' && kind !== 'bmc')
  const seen = new Set<string>()
  const all = [...names, ...plans.flatMap(traitsOfPlan).filter(isOwn)]
  return {
    name: plans[0]?.name.text ?? names[0]?.text,
    route: membership?.route ?? '',
    overlay: placeOf(membership?.overlay),
    file: membership?.file,
    traits: all.filter((trait) => !seen.has(keyOfTrait(trait)) && seen.add(keyOfTrait(trait))),
  }
}

/** Makes the records of a unit's clusters from its variants. */
export class Recorder {
  readonly #entries: { readonly part: string | undefined; record: FleetRecord }[] = []

  get records(): FleetRecord[] {
    return this.#entries.map(({ record }) => record).filter(({ traits }) => traits.length)
  }

  add({ part, branch }: Variant<unknown>, plans: readonly Plan[], membership: Membership | undefined): void {
    const record = recordOf(plans, membership)
    if (!branch) {
      this.#entries.push({ part, record })
      return
    }
    const kept = new Set(record.traits.map(keyOfTrait))
    for (const entry of this.#entries.filter((each) => each.part === part))
      entry.record = { ...entry.record, traits: entry.record.traits.filter((trait) => kept.has(keyOfTrait(trait))) }
  }
}
