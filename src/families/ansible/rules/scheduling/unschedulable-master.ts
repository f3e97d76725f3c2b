import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { FALSE, groupToConfigure, MISREAD, NOT_FALSE } from '../../scopes.ts'

const masters = (schedulable: string): string => `[masters]\nmaster1.example.com openshift_schedulable=${schedulable}`

export default {
  id: 'scheduling/unschedulable-master',
  severity: 'error',
  releases: '3.9+',
  yieldsTo: MISREAD,
  check(cluster, { target, report }) {
    const { name, isComplete } = groupToConfigure(cluster, 'masters')
    const settings = cluster.varsOf(name).map((vars) => vars.child('openshift_schedulable'))
    const blocksConsole =
      isComplete && settings.every(FALSE) && NOT_FALSE(cluster.vars.child('openshift_web_console_install'))
    for (const setting of settings.filter(FALSE)) {
      report(setting, 'A master is unschedulable, but from 3.9 the web console runs on the masters.', {
        consequence: 'The install fails.',
        severity: blocksConsole || target.isRelease('3.9.30+') ? 'error' : 'warning',
        fix: setTo(setting, true),
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'From 3.9 every master is schedulable.',
  why:
    'The web console runs on the masters, and the default project selector keeps other pods off them. From 3.9.30 ' +
    'the playbooks refuse even one unschedulable master; before, the console fails when all are.',
  symptom: 'The install stops with `No schedulable masters found`, or the web console never becomes ready.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/7975'],
  examples: [{ wrong: masters('False'), right: masters('True') }],
})
