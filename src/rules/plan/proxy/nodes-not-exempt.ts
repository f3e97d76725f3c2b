import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import { listsAddresses } from '../../../model/proxy.ts'
import type { Rule } from '../../../model/rule.ts'
import { quote } from '../../../support/quote.ts'
import { anchorOf } from './common/exemptions.ts'

/** Elsewhere the installer creates the machines inside the machine network, or checks that they are. */
const UNCHECKED_PLATFORMS = new Set<string | undefined>(['none', 'external', 'vsphere', 'nutanix'])

export default {
  id: 'proxy/nodes-not-exempt',
  severity: 'warning',
  yieldsTo: ['proxy/no-proxy-entry'],
  releases: '4.1+',
  check(plan, { report }) {
    const proxy = plan.proxyInUse()
    if (!proxy || !UNCHECKED_PLATFORMS.has(plan.platform)) return
    const { machine, pod, service } = plan.networks
    const [assumed] = machine.known
    if (!assumed || !machine.isComplete || machine.known.some(({ field }) => field.isWritten)) return
    const isDefaultRight = plan.knownVips().some((vip) => machine.around(vip))
    if (isDefaultRight || listsAddresses(proxy, [...pod.known, ...service.known])) return
    report(anchorOf(proxy), `Without ${machine.list.label}, only nodes in ${assumed.field.shown} bypass the proxy.`, {
      consequence: 'Others call each other through it.',
      help: `Set ${quote(machine.list.path)} to the nodes' range.`,
    })
  },
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: "With a proxy, `machineNetwork` or `noProxy` should hold the nodes' addresses.",
  why: 'The installer exempts the machine network. Left out, that is 10.0.0.0/16, wherever your machines really are.',
  symptom: '`oc logs` and `oc exec` fail, and operators that call a node by address time out.',
  reports: ['https://github.com/noseka1/openshift-auto-upi/pull/37'],
  examples: [
    {
      wrong: `
        platform:
          none: {}
        networking: {}
        proxy:
          httpsProxy: http://proxy.example.net:3128
          noProxy: .example.com`,
      right: `
        platform:
          none: {}
        networking:
          machineNetwork:
          - cidr: 192.168.40.0/24
        proxy:
          httpsProxy: http://proxy.example.net:3128
          noProxy: .example.com`,
    },
  ],
})
