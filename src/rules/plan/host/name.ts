import type { Format } from '../../../formats/format.ts'
import { DNS_SUBDOMAIN, UUID } from '../../../formats/name.ts'
import { mutate } from '../../../model/example.ts'
import type { HostList } from '../../../model/host.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { isReadBy, type SharedContext } from '../../../model/refusal.ts'
import { allOf, type Rule } from '../../../model/rule.ts'
import { forHosts, hostTable } from './common/lists.ts'
import { agentHost, bareMetal } from './sample.ts'

const namesObject = 'It becomes the name of a Kubernetes object, which the cluster will refuse.'
const neverValid = 'The host will never pass validation.'

const NO_UUID: Format = { expected: 'something other than a UUID', test: (text) => !UUID.test(text) }

const LONGEST_NAME = 63
const LOCALHOST = /^localhost([46]?)(?:\.localdomain\1)?$/

function checkLocalhost(list: HostList, { report, target }: SharedContext): void {
  for (const { name } of list.hosts) {
    if (!LOCALHOST.test(name.text ?? '')) continue
    report(name, `${name.label} must not be ${name.shown}.`, {
      refusedBy: { assisted: isReadBy(list, 'agent', target) ? '4.12-4.13' : 'all' },
      consequence: 'The host will be named after its MAC address instead.',
    })
  }
}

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
          {
            at: '',
            format: NO_UUID,
            releases: '4.10+',
            severity: 'warning',
            consequence: 'The bare metal operator refuses a host of such a name.',
          },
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
            maxLength: LONGEST_NAME,
            when: ({ text = '' }) => text.length === LONGEST_NAME + 1,
            refusedBy: { assisted: '4.17+' },
            consequence: 'That is too long for the label that names its node.',
          },
          {
            at: '',
            maxLength: LONGEST_NAME,
            when: ({ text = '' }) => text.length > LONGEST_NAME + 1,
            refusedBy: { assisted: 'all' },
          },
        ],
      ),
      checkLocalhost,
    ),
  ),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: 'Each host has its own name, which is a lower-case DNS name.',
  why:
    'The name of a bare metal host names its BareMetalHost and Secret, and a `hostname` in agent-config names its ' +
    'node. The assisted service allows 63 characters (64 before 4.17), and no form of `localhost`.',
  symptom: 'Before 4.12, bootkube retries the manifest of the host until the installer times out.',
  reports: ['https://bugzilla.redhat.com/show_bug.cgi?id=2084471', 'https://github.com/openshift/installer/pull/6112'],
  examples: [mutate(bareMetal(), 'node-0', 'Node-0', { method: 'ipi' }), mutate(agentHost(), 'node-0', 'Node-0')],
})
