import { parseCidr } from '../../../../formats/address.ts'
import { hasHole } from '../../../../formats/placeholder.ts'
import { setTo } from '../../../../model/fixes.ts'
import { fix, type Fix } from '../../../../model/rule.ts'
import { groupBy } from '../../../../support/grouping.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import { scalarAt } from '../../../../syntax/draft.ts'
import { Field, headingOf } from '../../../../syntax/field.ts'
import { toPlain, type Plain } from '../../../../syntax/value.ts'
import { passed, REFUSED, type Objection } from './refusal.ts'
import { schema, type MapType, type Type } from './schema.ts'
import { explainKey, moveTo, type Scope } from './unknown-key.ts'
import { choiceMeantBy, flagOf, mustBe, objectionTo, within } from './values.ts'

/** Where a document departs from the schema: in a key, in an address of the host or a router, or in another value. */
export interface Fault extends Objection {
  readonly kind: 'key' | 'address' | 'value'
  readonly field: Field
}

/** The names that the kernel and systemd give to cards. */
export const CARD_NAME = /^(?:en[PsvxXbucaipod]|eth\d|em\d|p\d+p\d|ib[\dPops]|\w+_ib\d|wl)/

const ADDRESS_PATH = /(?:\.ipv[46]\.address\.(?:ip|prefix-length)|\.routes\.config\.next-hop-address)$/

function valueFault(field: Field, objection: Objection): Fault {
  return { ...objection, field, kind: ADDRESS_PATH.test(field.path) ? 'address' : 'value' }
}

function addressIn(text: string | undefined): Plain | undefined {
  const [ip = '', length] = text?.split('/') ?? []
  return parseCidr(text) && { ip, 'prefix-length': Number(length) }
}

/** The same content in the form that a type asks for, where there is only one. */
function reshaped(field: Field, type: Type): Plain | undefined {
  const { text, value } = field
  const plain = value && toPlain(value)
  if (plain === undefined) return undefined
  if (type.kind === 'list') {
    if (type.item.kind !== 'map') return text?.match(/[^\s,]+/g) ?? undefined
    const { keys } = type.item
    const isItem = value?.kind === 'map' && field.children.every(({ step }) => keys.has(String(step)))
    const item = isItem ? plain : reshaped(field, type.item)
    return item === undefined ? undefined : [item]
  }
  if (type.kind !== 'map') return field.count === 1 ? field.child(value?.kind === 'map' ? 'name' : 0).text : undefined
  const inner = type.keys.get('config')?.type
  if (inner && inner.kind !== 'map' && (inner.kind === 'list') === (value?.kind === 'list')) return { config: plain }
  if (type.keys.has('enabled') && field.flag !== undefined) return { enabled: field.flag }
  if (type.name.endsWith('-port') && text) return { name: text }
  if (type.name === 'trunk-tag' && field.number) return { id: field.number }
  return type.keys.has('ip') ? addressIn(text) : undefined
}

function rewrite(field: Field, to: Plain | undefined): Fix | undefined {
  return to === undefined ? undefined : fix("Write it in NMState's form", set(field, to))
}

function wrongForm(field: Field, type: Type): Fault {
  const someKeys = type.kind === 'map' && type.required.length ? ` with ${quoteAll(type.required, 'and')}` : ''
  const expected = type.kind === 'map' || type.kind === 'list' ? `a ${type.kind}${someKeys}` : 'a single value'

  const blamed = type.kind === 'map' && type.keys.has('ip') ? field.child('ip') : field
  return valueFault(blamed, { ...mustBe(field, expected), fix: rewrite(field, reshaped(field, type)) })
}

/** The types of interface that would know a key. */
function typesWith(key: string): string[] {
  return [...schema().interfaces].flatMap(([name, { keys }]) => (name !== 'veth' && keys.has(key) ? name : []))
}

/** A section for another type than the interface has, or a type that NMState does not know. */
function typeFault(link: Field, own: MapType, isKnown: boolean): Fault | undefined {
  const { anyInterface, interfaces } = schema()
  const type = link.child('type')
  const section = link.children.find(({ step }) => !own.keys.has(String(step)) && anyInterface.keys.has(String(step)))
  if (!section && isKnown) return undefined
  const fitting = section ? typesWith(String(section.step)) : [...interfaces.keys()]
  const only = fitting.length === 1 ? fitting[0] : undefined
  if (!section || !isKnown) {
    const meant = only ?? choiceMeantBy(type.text ?? '', fitting)
    const problem = `${type.label} is ${type.shown}, which is not a known type of interface.`
    const outcome = section ? REFUSED : passed('NMState takes it for Ethernet.')
    return valueFault(type, { ...outcome, problem, fix: meant ? setTo(type, meant) : undefined })
  }
  const isSure = only && (type.isUnset || type.text === 'ethernet') && !CARD_NAME.test(link.child('name').text ?? '')
  return {
    ...REFUSED,
    kind: 'key',
    field: section,
    problem: `${section.label} is only for an interface of type ${quoteAll(fitting)}.`,
    onKey: true,
    related: { 'its type': type.isSet ? type : undefined },
    fix: isSure ? setTo(type, only) : undefined,
  }
}

/** An empty number or switch is a fault of its value, and a prefix length that stands in `ip` is a fault of that. */
function isMissing(key: Field, { keys }: MapType): boolean {
  if (!key.isUnset || (key.step === 'prefix-length' && addressIn(key.parent?.child('ip').text))) return false
  const type = keys.get(String(key.step))?.type
  if (!key.isPresent || !type) return true
  return key.value?.kind === 'scalar' && type.kind !== 'map' && type.kind !== 'list' && !objectionTo(key, type)
}

/** What the other half of an address tells about a fault in this one. */
function asAddress({ step, parent, text }: Field): Partial<Objection> | undefined {
  if (step === 'ip' && parent?.count === 1) return { fix: rewrite(parent, addressIn(text)) }
  const isIpv6InIpv4 = parent?.path.endsWith('ipv4.address') && parent.child('ip').text?.includes(':')
  return step === 'prefix-length' && isIpv6InIpv4 ? { help: 'An IPv6 address goes under `ipv6`.' } : undefined
}

/** A missing key at the place of the one that is written for it. A comment on its map's first line still covers it. */
function standingAt(key: Field, { value }: Field): Field {
  const map = key.place
  if (!value || value.file !== map?.file) return key
  const heading = { name: key.name, start: map.start, end: map.end }
  const site = { ...headingOf(value), key: heading, notation: undefined, parent: undefined }
  return new Field(scalarAt(site, null, ''), key.parent, key.step)
}

/** The one fault for a required key that is written otherwise or elsewhere. Those of an address go by its path. */
function inPlaceOf(key: Field, fault: Fault): Fault {
  const refused = { ...fault, ...REFUSED }
  if (!ADDRESS_PATH.test(key.path)) return refused
  return { ...refused, kind: 'address', field: standingAt(key, fault.field), onKey: false }
}

function missingFault(key: Field): Fault {
  const problem = `${key.label} must be set ${within(key.parent ?? key)}.`
  const isRefused = key.scalar !== '' || ADDRESS_PATH.test(key.path)
  return valueFault(key, {
    ...(isRefused ? REFUSED : passed('NMState passes an empty one, which is of no use.')),
    problem,
  })
}

class Walk {
  readonly faults: Fault[] = []
  /** The required keys that no neighbour stands for. */
  readonly missing: Field[] = []

  visit(field: Field, type: Type, outer: Scope | undefined): void {
    const { value } = field
    if (!value || value.kind === 'unknown' || (type.kind === 'named' && type.name === 'any')) return
    if (type.kind !== 'map' && type.kind !== 'list') {
      const objection = value.kind === 'scalar' && objectionTo(field, type)
      if (objection) this.faults.push(valueFault(field, { ...objection, ...asAddress(field) }))
      else if (value.kind !== 'scalar') this.faults.push(wrongForm(field, type))
    } else if (value.kind !== type.kind) {
      const isEmpty = field.scalar === null && typeof field.step === 'string'
      const isShorthand = type.kind === 'map' && type.name === 'ovs-stp' && flagOf(field) !== undefined
      if (!isEmpty && !isShorthand) this.faults.push(wrongForm(field, type))
    } else if (type.kind === 'list') for (const item of field.children) this.visit(item, type.item, outer)
    else if (type.name === 'interface') this.visitInterface(field, outer)
    else this.visitMap({ field, type, outer })
  }

  private visitInterface(field: Field, outer: Scope | undefined): void {
    const { anyInterface, interfaces } = schema()
    const state = field.child('state')
    if (state.scalar === null) this.faults.push(valueFault(state, mustBe(state, 'a state such as `up`, or left out')))
    // NMState reads nothing else of an interface that is to be removed.
    if (state.text === 'absent' && !field.child('name').isUnset) return
    const type = field.child('type')
    const named = interfaces.get(type.text ?? '')
    const isUnreadable = !type.isUnset && typeof type.scalar !== 'string'
    const own = isUnreadable ? anyInterface : (named ?? interfaces.get('ethernet') ?? anyInterface)
    const isKnown = named !== undefined || isUnreadable || type.isUnset || type.text === 'unknown'
    const fault = typeFault(field, own, isKnown)
    const isTypeMisspelt = type.isAbsent && field.children.some(({ step }) => !anyInterface.keys.has(String(step)))
    if (fault && !isTypeMisspelt) this.faults.push(fault)
    this.visitMap({ field, type: fault ? anyInterface : own, outer })
  }

  private visitMap(scope: Scope): void {
    const { field, type } = scope
    const strangers: Field[] = []
    for (const member of field.children) {
      const name = String(member.step)
      const key = type.keys.get(name) ?? type.keys.get('*')
      if (key) this.visit(member, key.type, scope)
      else if (!hasHole(name)) strangers.push(member)
      const usual = key?.names[0] ?? name
      if (usual !== name && field.child(usual).isPresent) {
        const problem = `${member.label} is another name for ${quote(usual)}, which is set too.`
        this.faults.push({ ...REFUSED, kind: 'key', field: member, problem, onKey: true })
      }
    }
    const lacking = type.required.filter((name) => isMissing(field.child(name), type))
    if (!lacking.length && !strangers.length) return
    const missing = new Set(lacking)
    for (const member of strangers) this.reportStranger(member, scope, missing)
    for (const name of missing) this.missing.push(field.child(name))
  }

  /** A required key in another spelling is one fault, not two. */
  private reportStranger(member: Field, scope: Scope, missing: Set<string>): void {
    const { meant = '', ...objection } = explainKey(member, scope)
    const key = scope.field.child(meant)
    const fault: Fault = { ...objection, kind: 'key', field: member }
    this.faults.push(missing.delete(meant) ? inPlaceOf(key, fault) : fault)
  }
}

/** Compares a document with the schema, in one pass. */
export function faultsIn(document: Field): Fault[] {
  const walk = new Walk()
  walk.visit(document, schema().document, undefined)
  const { faults, missing } = walk
  if (!missing.length) return faults
  const strays = groupBy(faults, ({ kind, field }) => (kind === 'key' ? field.step : undefined))
  const merged = new Map<Fault, Fault>()
  const unexplained = [...groupBy(missing, ({ step }) => step)].flatMap(([name, keys]) => {
    const [[key], [stray, ...others] = []] = [keys, strays.get(name)]
    if (!key || !stray || keys.length > 1 || others.length) return keys
    const help = `It is missing ${within(key.parent ?? key)}.`
    merged.set(stray, inPlaceOf(key, { ...stray, help, fix: moveTo(stray.field, key) }))
    return []
  })
  return [...faults.map((fault) => merged.get(fault) ?? fault), ...unexplained.map(missingFault)]
}
