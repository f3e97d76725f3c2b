import { isInRange, type Release } from '../../formats/release.ts'
import type { Methods, StatedTarget } from '../../model/assumptions.ts'
import { METHODS, type Candidate, type Method } from '../../model/target.ts'
import { AGENT_PLATFORMS, AGENT_RELEASES } from './facts/platforms.ts'
import type { InstallCluster, InstallInput } from './load/cluster.ts'

const UNSTATED = 'No method is stated, so it is judged as ipi, and a fault that upi or agent would let pass only warns.'

function existsIn(method: Method, release: Release): boolean {
  return method !== 'agent' || isInRange(release, AGENT_RELEASES)
}

export function methodsOf({ config, agent }: InstallInput, { method }: StatedTarget): Methods {
  if (method && config)
    return { methods: [method.value], why: `Method ${method.value} is set by ${method.by}.`, existsIn }
  if (agent) return { methods: ['agent'], why: 'The method is agent, as there is an AgentConfig.', existsIn }
  return { methods: METHODS, why: UNSTATED, existsIn }
}

/** A platform that a template hides may be one that the agent-based installer takes. */
export function admits({ platformName }: InstallCluster, { method, release }: Candidate): boolean {
  if (method !== 'agent') return true
  const releases = platformName === undefined ? AGENT_RELEASES : AGENT_PLATFORMS.get(platformName)
  return releases !== undefined && isInRange(release, releases)
}
