import { parseBundle, type CertificateBundle } from '../formats/certificate.ts'
import { lazy, memoized } from '../support/memoized.ts'
import { UNSEEN, type Field } from '../syntax/field.ts'
import { endpointsIn, type Call, type Endpoint, type UsedAddress } from './endpoint.ts'
import { NODE_ROLES, type Host, type HostList, type NodeRole, type Replicas } from './host.ts'
import { networkIn, Networks, type Network, type Role } from './network.ts'
import type { Platform } from './platform.ts'
import { proxyInUse, type Proxy, type ProxySettings, type UncheckedList } from './proxy.ts'
import type { Consumed } from './refusal.ts'
import type { Target } from './target.ts'
import type { ClusterVips, Vip } from './vip.ts'

export interface Networking {
  readonly machine: Networks
  readonly service: Networks
  readonly pod: Networks
  /** The range from which 3.x gives services external addresses. */
  readonly ingress: Networks
  readonly plugin: Field
  /** The range that takes the place of OVN-Kubernetes' own IPv4 join subnet. */
  readonly joinSubnet: Field
  /** Where a platform is told its IP families, as AWS is. */
  readonly ipFamily?: Field
  /** Where a node's share of the pod network is given in host bits, and not as a prefix length: 9 gives a /23. */
  readonly hostBits?: Field
  /** Where nodes run Docker: the options of its daemon. */
  readonly dockerOptions?: Field
}

export interface NtpServers extends Consumed {
  readonly servers: readonly Field[]
}

/** A repository and the list of its mirrors. */
export interface MirrorEntry {
  readonly source: Field
  readonly mirrors: Field
}

/** What a family says of a cluster. Parts that take time to read are functions. */
interface Parts extends Consumed {
  readonly name: Field
  readonly baseDomain: Field
  readonly platform: Platform | undefined
  /** Its routes are open to the internet. */
  readonly isPublic: boolean
  /** Its one node bootstraps itself. */
  readonly isBootstrappedInPlace: boolean
  readonly replicas: Readonly<Record<NodeRole, Replicas>>
  /** That of the control plane. */
  readonly architecture?: Field
  /** Where nodes are listed and not asked for by role: those that we can see. */
  readonly listedNodes?: Replicas

  readonly networks: Networking
  readonly vips: ClusterVips
  /** With a load balancer of the user's own, the VIPs may be any addresses. A placeholder may say so too. */
  readonly mayHaveOwnLoadBalancer: boolean
  /** The addresses of the machines that run the install. */
  readonly bootstrapAddresses: readonly Field[]
  /** The address of the host that runs assisted-service, where it is one of the cluster's own. */
  readonly rendezvous?: Field
  /** Addresses that no other part holds. */
  readonly otherAddresses: () => Iterable<UsedAddress>
  /** The servers that the cluster calls, besides its mirrors. */
  readonly servers: () => readonly Endpoint[]
  readonly ntp: readonly NtpServers[]

  readonly hostLists: () => readonly HostList[]
  /** The hosts whose addresses count. By default, those of every list. */
  readonly hosts: () => readonly Host[]

  readonly proxy: ProxySettings
  /** Calls that matter only to the proxy. */
  readonly otherCalls: (target: Target) => readonly Call[]
  /** Where nothing validates the no-proxy list: every place that sets one. */
  readonly uncheckedNoProxy?: () => readonly UncheckedList[]

  readonly mirrors: { readonly entries: readonly MirrorEntry[]; readonly isComplete: boolean }
  readonly trustBundle: Field
  readonly pullSecret: Field
  readonly sshKey?: Field

  readonly fips: Field
  /** The section that holds a baseline and the capabilities added to it. */
  readonly capabilities: Field
  /** Who runs the cloud controller, on a platform that lets the cluster say. */
  readonly cloudController?: Field
}

/**
 * What a cluster will be, whichever family describes it. Every leaf is a field of the family's own files, with its
 * place and key name. What follows from the parts is worked out on first use, and lives as long as the plan.
 */
export interface Plan extends Parts {
  /** Every known range. Of two that overlap, the later one is blamed. */
  readonly ranges: () => readonly Network[]
  readonly knownVips: () => readonly Vip[]
  readonly proxyInUse: () => Proxy | undefined
  /** The mirrors of every source. */
  readonly mirrorRepositories: () => readonly Field[]
  /** The servers and the private mirrors. */
  readonly endpoints: () => readonly Endpoint[]
  readonly certificates: () => CertificateBundle
}

export type Description = Consumed & Partial<Omit<Parts, 'networks'>> & { readonly networks?: Partial<Networking> }

const UNCOUNTED = { count: undefined, field: UNSEEN }
const none = (): [] => []

const unknownNetworks = memoized((role: Role) => new Networks(role, UNSEEN, []))

/** The nodes that a cluster is known to have. */
export function nodeCountOf({ listedNodes, replicas }: Plan): number {
  return listedNodes?.count ?? NODE_ROLES.reduce((sum, role) => sum + (replicas[role].count ?? 0), 0)
}

function rangesIn({ machine, service, pod, joinSubnet, ingress }: Networking): Network[] {
  return [...machine.known, ...service.known, ...pod.known, ...networkIn(joinSubnet, 'join'), ...ingress.known]
}

function networkingOf(given: Partial<Networking> = {}): Networking {
  return {
    machine: given.machine ?? unknownNetworks('machine'),
    service: given.service ?? unknownNetworks('service'),
    pod: given.pod ?? unknownNetworks('pod'),
    ingress: given.ingress ?? unknownNetworks('ingress'),
    plugin: given.plugin ?? UNSEEN,
    joinSubnet: given.joinSubnet ?? UNSEEN,
    ipFamily: given.ipFamily,
    hostBits: given.hostBits,
    dockerOptions: given.dockerOptions,
  }
}

/** What a family leaves out is unknown, and rules are silent on it. Every plan has every key, and so one shape. */
export function planOf(given: Description): Plan {
  const plan: Plan & Record<keyof Plan, unknown> = {
    consumers: given.consumers,
    name: given.name ?? UNSEEN,
    baseDomain: given.baseDomain ?? UNSEEN,
    platform: given.platform,
    isPublic: given.isPublic ?? false,
    isBootstrappedInPlace: given.isBootstrappedInPlace ?? false,
    replicas: given.replicas ?? { master: UNCOUNTED, arbiter: UNCOUNTED, worker: UNCOUNTED },
    architecture: given.architecture,
    listedNodes: given.listedNodes,
    networks: networkingOf(given.networks),
    vips: given.vips ?? [],
    mayHaveOwnLoadBalancer: given.mayHaveOwnLoadBalancer ?? false,
    bootstrapAddresses: given.bootstrapAddresses ?? [],
    rendezvous: given.rendezvous,
    otherAddresses: given.otherAddresses ?? none,
    servers: given.servers ?? none,
    ntp: given.ntp ?? [],
    proxy: given.proxy ?? { http: UNSEEN, https: UNSEEN, noProxy: UNSEEN },
    otherCalls: given.otherCalls ?? none,
    uncheckedNoProxy: given.uncheckedNoProxy,
    mirrors: given.mirrors ?? { entries: [], isComplete: false },
    trustBundle: given.trustBundle ?? UNSEEN,
    pullSecret: given.pullSecret ?? UNSEEN,
    sshKey: given.sshKey,
    fips: given.fips ?? UNSEEN,
    capabilities: given.capabilities ?? UNSEEN,
    cloudController: given.cloudController,
    hostLists: lazy(given.hostLists ?? none),
    hosts: lazy(given.hosts ?? (() => plan.hostLists().flatMap(({ hosts }) => hosts))),
    ranges: lazy(() => rangesIn(plan.networks)),
    knownVips: lazy(() => plan.vips.flatMap(({ known }) => known)),
    proxyInUse: lazy(() => proxyInUse(plan.proxy)),
    mirrorRepositories: lazy(() => plan.mirrors.entries.flatMap(({ mirrors }) => mirrors.children)),
    endpoints: lazy(() => [...plan.servers(), ...endpointsIn('the mirror registry', plan.mirrorRepositories())]),
    certificates: lazy(() => parseBundle(plan.trustBundle.text ?? '')),
  }
  return plan
}
