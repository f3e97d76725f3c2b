import type { ReleaseRange } from '../../../formats/release.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { ByPlatform } from '../../../model/platform.ts'
import type { SharedContext } from '../../../model/refusal.ts'
import type { Rule } from '../../../model/rule.ts'
import type { Target } from '../../../model/target.ts'
import { quote } from '../../../support/quote.ts'
import { whereAssisted } from './common/service.ts'
import { agentCluster } from './sample.ts'

const LARGE_REFUSED_IN: ByPlatform<ReleaseRange> = { vsphere: '4.19+', nutanix: '4.19+', external: '4.19-4.22' }

function isOffered(count: number, { replicas: { arbiter } }: Plan, target: Target): boolean {
  // Two nodes may also fence each other, which a plan does not show.
  if (count === 2) return target.isRelease(arbiter.count === 0 ? '4.20+' : '4.19+')
  return count === 4 || count === 5 ? target.isRelease('4.18+') : count <= 3
}

function checkSize(plan: Plan, { report, target }: SharedContext): void {
  const { master, worker } = plan.replicas
  const refusedBy = { assisted: 'all' } as const
  if (master.count === 1 && worker.count) {
    report(worker.field.isWritten ? worker.field : master.field, 'A single control plane node has workers beside it.', {
      refusedBy,
      help: 'Add them after the install.',
    })
  } else if (master.count && !isOffered(master.count, plan, target)) {
    report(master.field, `The control plane has ${master.count} nodes.`, { refusedBy, help: 'Use one or three.' })
  }
}

function checkLarge({ replicas: { master }, platform, architecture }: Plan, { report }: SharedContext): void {
  if (master.count !== 4 && master.count !== 5) return
  const refuse = (where: string, assisted: ReleaseRange): void =>
    report(master.field, `A control plane of ${master.count} nodes is not available on ${where}.`, {
      refusedBy: { assisted },
      help: 'Use three.',
      subject: where,
    })
  const releases = platform && LARGE_REFUSED_IN[platform]
  if (releases) refuse(`the platform ${quote(platform)}`, releases)
  if (architecture && /^(?:arm64|ppc64le|s390x)$/.test(architecture.text ?? '')) refuse(architecture.shown, '4.19+')
}

export default {
  id: 'assisted/control-plane',
  severity: 'error',
  releases: '4.1+',
  yieldsTo: ['agent/control-plane', 'agent/single-node'],
  check: whereAssisted(checkSize, checkLarge),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'The control plane has a size that the assisted service offers on its platform and architecture.',
  why:
    'That is one node with no workers, or three. Two need an arbiter from 4.19, or fencing. Four or five need 4.18, ' +
    'and from 4.19 are refused on vSphere, Nutanix, `external` (up to 4.22) and any architecture but x86-64.',
  symptom: 'The hosts boot, but the cluster is never registered, or never passes validation.',
  examples: [
    mutate(agentCluster('controlPlane: { replicas: 5, architecture: amd64 }'), 'amd64', 'arm64', { release: '4.21' }),
  ],
})
