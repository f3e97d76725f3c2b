import type { ReleaseRange } from '../../../../formats/release.ts'
import { choiceOf, setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, TRUE } from '../../scopes.ts'

const SDN = 'openshift_use_openshift_sdn'

/** From when each plug-in is refused beside another, and beside an SDN that is on only by default. */
const PLUGINS: readonly { name: string; releases: ReleaseRange; besideDefault?: ReleaseRange }[] = [
  { name: 'openshift_use_flannel', releases: '3.1+', besideDefault: '3.2+' },
  { name: 'openshift_use_nuage', releases: '3.1+', besideDefault: '3.3+' },
  { name: 'openshift_use_contiv', releases: '3.5+' },
  { name: 'openshift_use_calico', releases: '3.6+' },
  { name: 'openshift_use_kuryr', releases: '3.10+' },
  { name: 'openshift_use_nsx', releases: '3.10.48+' },
]

export default {
  id: 'sdn/one-plugin',
  severity: 'error',
  check(cluster, { target, report }) {
    for (const vars of everyHost(cluster, target)) {
      const [first, second] = PLUGINS.filter(
        ({ name, releases }) => TRUE(vars.child(name)) && target.isRelease(releases),
      )
      if (!first) continue
      const [plugin, rival] = [vars.child(first.name), vars.child(second?.name ?? SDN)]
      if (TRUE(rival)) {
        report(plugin, `${plugin.label} and ${rival.label} are both true.`, {
          consequence: INSTALLER_STOPS,
          help: 'Turn one off.',
          offers: [rival, plugin].flatMap((each) => choiceOf(each, [false])),
          related: { 'the other plug-in': rival },
        })
      } else if (rival.isAbsent && target.isRelease(first.besideDefault ?? first.releases)) {
        report(plugin, `${plugin.label} needs \`${SDN}\` to be false, as the SDN is on by default.`, {
          consequence: INSTALLER_STOPS,
          fix: setTo(rival, false),
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'At most one network plug-in is on.',
  why: `The OpenShift SDN is on by default, so any other plug-in needs \`${SDN}\` to be false.`,
  examples: [{ wrong: 'openshift_use_flannel=True', right: `openshift_use_flannel=True\n${SDN}=False` }],
})
