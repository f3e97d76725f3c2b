import { agentHostsOf } from '../../../families/install/load/agent.ts'
import { checksHosts } from '../../../families/install/load/baremetal.ts'
import { agentHost } from '../../../families/install/rules/agent/sample.ts'
import { bareMetal } from '../../../families/install/rules/platforms/baremetal/sample.ts'
import { platformOf } from '../../../families/install/scopes.ts'
import { DNS_SUBDOMAIN } from '../../../formats/name.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, onlyIf, type Rule } from '../../../model/rule.ts'
import { table } from '../../../model/table/table.ts'
import { byFamily } from '../interim.ts'

const becomesObjectName = 'It becomes the name of a Kubernetes object, which the cluster will refuse.'

export default {
  id: 'host/name',
  severity: 'error',
  releases: '4.1+',
  check: byFamily({
    install: allOf(
      onlyIf(
        checksHosts,
        table(platformOf('baremetal'), [
          { at: 'hosts.*.name', required: true, unique: true, refusedIn: '4.5+' },
          { at: 'hosts.*.name', format: DNS_SUBDOMAIN, consequence: becomesObjectName },
        ]),
      ),
      table(
        (cluster, target) => [agentHostsOf(cluster, target).list],
        [
          {
            at: ['*.hostname', '*.name'],
            format: DNS_SUBDOMAIN,
            unique: true,
            consequence: 'The host will never pass validation.',
          },
          {
            at: '*.hostname',
            maxLength: 63,
            noneOf: ['localhost', 'localhost.localdomain'],
            severity: 'warning',
            consequence: 'The host will never pass validation.',
          },
        ],
      ),
    ),
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each host has its own name, which is a lower-case DNS name.',
  why: 'The name of a bare metal host names its BareMetalHost and Secret, and a `hostname` in agent-config names its node.',
  symptom: 'Before 4.12, bootkube retries the manifest of the host until the installer times out.',
  reports: ['https://bugzilla.redhat.com/show_bug.cgi?id=2084471', 'https://github.com/openshift/installer/pull/6112'],
  examples: [mutate(bareMetal(), 'node-0', 'Node-0', { method: 'ipi' }), mutate(agentHost(), 'node-0', 'Node-0')],
})
