import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { TRUE } from '../../scopes.ts'

export default {
  id: 'deployment/become-for-all',
  severity: 'warning',
  check(cluster, { report }) {
    const all = cluster.group('all')
    const become = ['ansible_become', 'ansible_sudo'].map((name) => all.vars.child(name)).find(TRUE)
    if (!become || all.hosts.some(({ name }) => name === 'localhost' || name === '127.0.0.1')) return
    report(become, `For \`all\`, ${become.label} also applies to tasks on the Ansible host.`, {
      consequence: 'They then fail on permissions.',
      help: 'Set it for `OSEv3`.',
      onKey: true,
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`ansible_become` is set for the hosts of the cluster, not for `all`.',
  why:
    'Variables of `all` reach the Ansible host too, and beat the `become: no` of a task. Local tasks then ask for a ' +
    'password, or leave temporary files that only root can read.',
  symptom:
    'A task on the Ansible host fails with `Failed to fetch the file: [Errno 13] Permission denied` or `sudo: a ' +
    'password is required`.',
  reports: [
    'https://github.com/openshift/openshift-ansible/issues/6544',
    'https://github.com/openshift/openshift-ansible/pull/10865',
  ],
  examples: [{ wrong: '[all:vars]\nansible_become=true', right: 'ansible_become=true' }],
})
