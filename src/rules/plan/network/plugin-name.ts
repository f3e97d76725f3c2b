import { pluginOf } from '../../../families/install/load/networks.ts'
import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { nearestChoice } from '../../../support/nearest.ts'
import { quote } from '../../../support/quote.ts'
import { byFamily } from '../interim.ts'

const BUILT_IN = ['OVNKubernetes', 'OpenShiftSDN', 'Kuryr']

function intendedPlugin(text: string): string | undefined {
  if (/^(?:openshift[ _-]?)?ovn(?:[ _-]?(?:k|k8s|kube|kubernetes))?$/i.test(text)) return 'OVNKubernetes'
  return /^(?:ovs|(?:ovs[ _-]?)?sdn)$/i.test(text) ? 'OpenShiftSDN' : nearestChoice(text, BUILT_IN)
}

export default {
  id: 'network/plugin-name',
  severity: 'warning',
  yieldsTo: ['network/plugin'],
  releases: '4.1+',
  check: byFamily({
    install(cluster, { report, target }) {
      const field = pluginOf(cluster)
      const meant = field.text && !BUILT_IN.includes(field.text) && intendedPlugin(field.text)
      if (!meant) return
      const choice = meant !== 'OVNKubernetes' && target.isRelease('4.15+') ? 'OVNKubernetes' : meant
      report(
        field,
        `${field.shown} is not a built-in network type, so the cluster gets no network plug-in and its nodes never become ready.`,
        { help: `Use ${quote(choice)}.`, fix: setTo(field, choice) },
      )
    },
  }),
} satisfies Rule<Plan>

export const page = (): Page => ({
  summary: '`networkType` should not be a near miss of a built-in plug-in.',
  why: 'The installer takes any other name for a third-party plug-in, and deploys none.',
  symptom: 'Nodes stay `NotReady` with `No CNI configuration file in /etc/kubernetes/cni/net.d/`.',
  reports: ['https://github.com/openshift/installer/pull/9653'],
  examples: [
    {
      wrong: `
        networking:
          networkType: OVN-Kubernetes`,
      right: `
        networking:
          networkType: OVNKubernetes`,
    },
  ],
})
