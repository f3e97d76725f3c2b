import type { Clash, FleetRule } from '../../../model/fleet.ts'
import type { Page } from '../../../model/page.ts'
import { quote } from '../../../support/quote.ts'
import { APPLIED_TOGETHER, copiedSite } from './sample.ts'

/** How many clusters of a subnet are looked at, so that the work grows no faster than the fleet. */
const SAMPLE = 50

/** Whether the clusters are numbered within one subnet, and do not each have a private copy of it. */
function isSubnetShared({ record, trait, subnetPlans }: Clash): boolean {
  const own = [...(subnetPlans().get(record) ?? [])]
  const plans: ReadonlySet<string>[] = []
  for (const plan of subnetPlans().values()) if (plans.push(plan) >= SAMPLE) break
  const holders = plans.filter((plan) => plan.has(trait.key)).length
  if (holders > 2 && holders * 2 > plans.length) return false
  // A smaller site may have only a part of a common plan.
  return plans.some((plan) => own.some((each) => !plan.has(each)) && [...plan].some((each) => !own.includes(each)))
}

export default {
  id: 'fleet/address',
  severity: 'warning',
  check(clash, report) {
    const { record, trait, other, whose, isAppliedTogether } = clash
    if (trait.kind !== 'address' || !isAppliedTogether || !record.name || !other.record.name) return
    if (!isSubnetShared(clash)) return
    report(`The ${trait.isPrimary ? 'VIP' : 'address'} ${quote(trait.text)} is also in use in ${whose}.`, {
      consequence: 'Other addresses in this subnet differ, so the clusters seem to share it, and both would answer.',
      help: 'Choose a free address.',
    })
  },
} satisfies FleetRule

const withAddresses = (site: string, number: number): string => `${site}
        nodeNetwork:
          interfaces: [{ name: eno1, macAddress: 52:54:00:ab:00:${number} }]
          config:
            interfaces:
            - name: eno1
              type: ethernet
              ipv4:
                enabled: true
                address: [{ ip: 10.0.0.${number}, prefix-length: 24 }, { ip: 10.0.0.1${number}, prefix-length: 24 }]`

export const page = (): Page => ({
  summary: 'Clusters that share a subnet have no VIP or node address in common.',
  why:
    'A subnet counts as shared where the clusters in it differ in some address. Sites that repeat a whole address ' +
    `plan are taken to be isolated from each other. ${APPLIED_TOGETHER}`,
  examples: [copiedSite('10.0.0.112', '10.0.0.111', withAddresses)],
})
