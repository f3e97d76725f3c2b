import type { Overview } from '../../../model/evidence.ts'
import { planOf, type Description, type Plan } from '../../../model/plan.ts'
import { memoizedLatest } from '../../../support/memoized.ts'
import { linkedOf, type Form, type Linked } from '../clusters/cluster.ts'
import { describeAssisted, describeHosts, describeImage } from './assisted.ts'
import { networksIn } from './settings.ts'
import { describeSite } from './site.ts'

const HOST_KINDS: readonly string[] = ['InfraEnv', 'BareMetalHost', 'NMStateConfig']

function describeHosted({ name, settings }: Linked): Description {
  const baseDomain = settings.get('dns.baseDomain')
  const { isPresent, text } = settings.get('platform.type')
  // HyperShift leaves the networks on IBM Cloud unchecked.
  const consumers = isPresent && text !== 'IBMCloud' ? ({ hypershift: true } as const) : {}
  return { consumers, name, baseDomain, networks: networksIn(settings.child('networking'), false) }
}

function describeAnyHosts(cluster: Linked): Description | undefined {
  return cluster.linked.some(({ kind }) => HOST_KINDS.includes(kind)) ? describeHosts(cluster) : undefined
}

/** The plan of a cluster that Hive provisions is its install-config's. */
const DESCRIBERS: Readonly<Record<Form, (cluster: Linked) => Description | undefined>> = {
  site: describeSite,
  assisted: describeAssisted,
  hosted: describeHosted,
  hive: describeAnyHosts,
  loose: describeAnyHosts,
}

/** A partial object has no plan, since any of its values may be replaced. */
export const plansOf = memoizedLatest((cluster: Linked): Plan[] => {
  const description = cluster.main.isPartial ? undefined : DESCRIBERS[cluster.form](cluster)
  return description ? [description, ...linkedOf(cluster, 'InfraEnv').map(describeImage)].map(planOf) : []
})

export function overviewOf(cluster: Linked): Overview {
  const [plan] = plansOf(cluster)
  const lists = plan ? [plan.networks.machine, plan.networks.pod, plan.networks.service] : []
  return {
    name: cluster.name.text,
    platform: plan?.platform,
    networks: lists.flatMap(({ known }) => known.map(({ role, field }) => ({ role, cidr: field.text ?? '' }))),
  }
}
