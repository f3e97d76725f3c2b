import type { IpFamily } from '../../../../formats/address.ts'
import type { Host, HostKind, HostList } from '../../../../model/host.ts'
import type { Plan } from '../../../../model/plan.ts'
import type { SharedContext } from '../../../../model/refusal.ts'
import type { Check } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { memoized, memoizedLatest } from '../../../../support/memoized.ts'
import type { Field } from '../../../../syntax/field.ts'
import { forHosts } from '../../host/common/lists.ts'
import { Link } from './link.ts'
import { faultsIn, type Fault } from './walk.ts'

export interface Route {
  readonly field: Field
  readonly destination: Field
  /** That of the destination. NMState takes a route without one for IPv4. */
  readonly family: IpFamily | undefined
  readonly isDefault: boolean
  readonly hop: Field
  readonly exit: Field
}

export function familyOf(text: string): IpFamily {
  return text.includes(':') ? 6 : 4
}

/** The entries of a list that add something, as far as we can tell. */
export function addedIn(list: Field): Field[] {
  return list.children.filter((entry) => entry.value?.kind === 'map' && entry.child('state').isUnset)
}

function routeOf(field: Field): Route {
  const destination = field.child('destination')
  const family = destination.isUnknown ? undefined : familyOf(destination.text ?? '')
  const isDefault = destination.text?.endsWith('/0') === true
  return {
    field,
    destination,
    family,
    isDefault,
    hop: field.child('next-hop-address'),
    exit: field.child('next-hop-interface'),
  }
}

/** A host's NMState document, read once for all the rules. */
export class Nmstate {
  readonly host: Host
  readonly list: HostList
  readonly root: Field
  readonly faults: readonly Fault[]
  /** Every interface, also those to be removed or left alone. */
  readonly listed: readonly Link[]
  /** The interfaces that are known to be set up. Of two with one name, the last counts. */
  readonly links: readonly Link[]
  readonly routes: readonly Route[]
  readonly nameServers: Field
  /** It fits the schema. Otherwise, what seems to be missing may only be misspelt or misplaced. */
  readonly isSound: boolean
  /** It is sound, and we see the name of every interface. */
  readonly isComplete: boolean
  readonly #named = new Map<string, Link>()
  readonly #bridges = new Map<string, Link>()

  constructor(host: Host, list: HostList) {
    const root = host.network
    const interfaces = root.child('interfaces')
    this.host = host
    this.list = list
    this.root = root
    this.faults = faultsIn(root)
    this.listed = interfaces.children.map((field) => new Link(field))

    this.routes = addedIn(root.get('routes.config')).map(routeOf)
    this.nameServers = root.get('dns-resolver.config.server')
    this.isSound = !this.faults.length
    this.isComplete = this.isSound && interfaces.count !== undefined && this.listed.every(({ name }) => name.text)
    for (const link of this.listed) {
      const byName = link.type === 'ovs-bridge' ? this.#bridges : this.#named
      for (const { text } of link.names) if (text) byName.set(text, link)
    }
    const last = new Map(this.listed.map((link) => [link.key, link]))
    this.links = this.listed.filter((link) => link.isSetUp && (!link.key || last.get(link.key) === link))
  }

  /** The interface that a field names. */
  linkAt({ text = '' }: Field): Link | undefined {
    return this.#named.get(text)
  }

  /** Like `linkAt`, but an OVS bridge comes before the interface of its name. */
  controllerAt(name: Field): Link | undefined {
    return this.#bridges.get(name.text ?? '') ?? this.linkAt(name)
  }

  /** Whether a field names an interface that is surely not listed. Every host has a loopback. */
  lacks(name: Field): boolean {
    return this.isComplete && name.text !== undefined && name.text !== 'lo' && !this.controllerAt(name)
  }

  /** Whether no interface can hold a name server of this family. */
  cannotResolveOver(family: IpFamily): boolean {
    return this.isComplete && this.listed.length > 0 && !this.listed.some((link) => link.ip(family).mayHaveAddress)
  }
}

const readerFor = memoizedLatest<Plan, (list: HostList) => Nmstate[]>(() =>
  memoized((list: HostList) =>
    list.hosts.filter(({ network }) => network.isSet).map((host) => new Nmstate(host, list)),
  ),
)

type DocumentCheck = (document: Nmstate, context: SharedContext, plan: Plan) => void

/** Runs checks on the NMState document of each host of these kinds. */
export function forDocumentsOf(kinds: readonly HostKind[], ...checks: DocumentCheck[]): Check<Plan> {
  return forHosts(kinds, (list, context, plan) => {
    for (const document of readerFor(plan)(list)) for (const check of checks) check(document, context, plan)
  })
}

export function forDocuments(...checks: DocumentCheck[]): Check<Plan> {
  return forDocumentsOf(['discovered', 'provisioned'], ...checks)
}

type LinkCheck = (link: Link, context: SharedContext, document: Nmstate) => void

/** Runs checks on each interface that is set up, or on those of some types. */
export function eachLink(types: readonly string[] | 'all', ...checks: LinkCheck[]): DocumentCheck {
  return (document, context) => {
    for (const link of document.links) {
      if (types === 'all' || types.includes(link.type ?? '')) for (const check of checks) check(link, context, document)
    }
  }
}

/** Reports the departures from the schema that are of one kind. */
export function faultsOfKind(
  wanted: Fault['kind'],
  isExcepted?: (field: Field, document: Nmstate, target: Target) => boolean,
): DocumentCheck {
  return (document, { report, target }) => {
    for (const { kind, field, problem, ...details } of document.faults) {
      if (kind === wanted && !isExcepted?.(field, document, target)) report(field, problem, details)
    }
  }
}
