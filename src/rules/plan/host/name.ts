import { DNS_SUBDOMAIN } from '../../../formats/name.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { allOf, type Rule } from '../../../model/rule.ts'
import { forHosts, hostTable } from './common/lists.ts'
import { agentHost, bareMetal } from './sample.ts'

const namesObject = 'It becomes the name of a Kubernetes object, which the cluster will refuse.'
const neverValid = 'The host will never pass validation.'

export default {
  id: 'host/name',
  severity: 'error',
  releases: '4.1+',
  check: allOf(
    forHosts(
      ['provisioned'],
      hostTable(
        ({ name }) => name,
        [
          { at: '', required: true, unique: true, refusedBy: { installer: '4.5+' }, consequence: namesObject },
          { at: '', format: DNS_SUBDOMAIN, consequence: namesObject },
        ],
      ),
    ),
    forHosts(
      ['discovered'],
      hostTable(
        ({ name }) => name,
        [
          { at: '', format: DNS_SUBDOMAIN, unique: true, consequence: neverValid },
          {
            at: '',
            maxLength: 63,
            noneOf: ['localhost', 'localhost.localdomain'],
            severity: 'warning',
            consequence: neverValid,
          },
        ],
      ),
    ),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each host has its own name, which is a lower-case DNS name.',
  why:
    'The name of a bare metal host names its BareMetalHost and Secret, and a `hostname` in agent-config names its ' +
    'node.',
  symptom: 'Before 4.12, bootkube retries the manifest of the host until the installer times out.',
  reports: ['https://bugzilla.redhat.com/show_bug.cgi?id=2084471', 'https://github.com/openshift/installer/pull/6112'],
  examples: [mutate(bareMetal(), 'node-0', 'Node-0', { method: 'ipi' }), mutate(agentHost(), 'node-0', 'Node-0')],
})
