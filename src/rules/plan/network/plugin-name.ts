import { setTo } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { isSurelyWrong, spellingOf } from '../../../model/spelling.ts'
import { nearestChoice } from '../../../support/nearest.ts'
import { quote } from '../../../support/quote.ts'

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
  check({ networks: { plugin } }, { report, target }) {
    const text = spellingOf(plugin)
    if (!text || BUILT_IN.includes(text)) return
    const meant = intendedPlugin(text)
    if (!meant || !isSurelyWrong(plugin, meant)) return
    const choice = meant !== 'OVNKubernetes' && target.isRelease('4.15+') ? 'OVNKubernetes' : meant
    report(plugin, `${quote(text)} is not a built-in network type.`, {
      consequence: 'The cluster gets no network plug-in, and its nodes never become ready.',
      help: `Use ${quote(choice)}.`,
      fix: setTo(plugin, choice),
    })
  },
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
