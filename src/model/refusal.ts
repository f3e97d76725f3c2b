import type { ReleaseRange } from '../formats/release.ts'
import type { Field } from '../syntax/field.ts'
import { gathered, type Check, type Context, type Details } from './rule.ts'
import type { Target } from './target.ts'

/** The programs that read a cluster's settings, in the order in which they meet them, and how each refuses one. */
export const REFUSALS = {
  /** The validation of install-config, which also runs on the one that assisted-service writes. */
  installer: 'The installer stops on this.',
  /** What `openshift-install agent` checks besides, while it builds the image. */
  agent: 'The agent-based installer stops on this.',
  assisted: 'The assisted service refuses this, so the install never starts.',
  /** The bare metal operator's webhook, for a host that is or becomes a BareMetalHost on a hub. */
  metal: 'The hub refuses the BareMetalHost.',
  hypershift: 'HyperShift marks the cluster as invalid, and does not create it.',
  /** The 3.x master, to which openshift-ansible passes settings unchecked. */
  master: 'The master will not start.',
} as const

export type Consumer = keyof typeof REFUSALS

const CONSUMERS = Object.keys(REFUSALS) as Consumer[]

/** Settings, with the programs that read them: always, or for some targets. */
export interface Consumed {
  readonly consumers: { readonly [Name in Consumer]?: true | ((target: Target) => boolean) }
}

/** Who refuses a fault, and in which releases. */
export type RefusedBy = { readonly [Name in Consumer]?: ReleaseRange | 'all' }

/** The details of a finding in a rule that families share. */
export interface SharedDetails extends Details {
  /**
   * Where one of these reads the settings, the finding is an error and the refusal its consequence. Elsewhere it is a
   * warning (or has `severity`) with `consequence`, and a fault that has no consequence is not reported.
   */
  readonly refusedBy?: RefusedBy
}

export interface SharedContext extends Context {
  readonly report: (field: Field, problem: string, details?: SharedDetails) => void
}

export type SharedCheck<Subject> = (subject: Subject, context: SharedContext) => void

export function isReadBy({ consumers }: Consumed, consumer: Consumer, target: Target): boolean {
  const reads = consumers[consumer]
  return typeof reads === 'function' ? reads(target) : reads === true
}

export function isRead(subject: Consumed, target: Target): boolean {
  return CONSUMERS.some((consumer) => isReadBy(subject, consumer, target))
}

/** A hub's assisted-service may be newer than the release that it installs, so it may have dropped a check. */
function mayHaveRelented(subject: Consumed, consumer: Consumer, releases: ReleaseRange, target: Target): boolean {
  return consumer === 'assisted' && !releases.endsWith('+') && !isReadBy(subject, 'agent', target)
}

/** The first program to refuse a fault in these settings. */
export function refuserOf(subject: Consumed, refusedBy: RefusedBy, target: Target): Consumer | undefined {
  return CONSUMERS.find((consumer) => {
    const releases = refusedBy[consumer]
    if (!releases || !isReadBy(subject, consumer, target)) return false
    return releases === 'all' || (target.isRelease(releases) && !mayHaveRelented(subject, consumer, releases, target))
  })
}

function resolved({ refusedBy, ...details }: SharedDetails, subject: Consumed, target: Target): Details | undefined {
  if (!refusedBy) return details
  const refuser = refuserOf(subject, refusedBy, target)
  if (refuser) return { ...details, severity: 'error', consequence: REFUSALS[refuser] }
  return details.consequence ? { ...details, severity: details.severity ?? 'warning' } : undefined
}

/** Runs checks whose findings say who refuses them, and gives each finding its severity and consequence. */
export function withRefusals<Subject extends Consumed>(...checks: SharedCheck<Subject>[]): Check<Subject> {
  const reportsOn = gathered<Subject, SharedDetails>((subject, context) => {
    for (const check of checks) check(subject, context)
  })
  return (subject, context) =>
    reportsOn(subject, context).forEach(([field, problem, stated = {}]) => {
      const details = resolved(stated, subject, context.target)
      if (details) context.report(field, problem, details)
    })
}
