import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'

const PINS = ['openshift_image_tag', 'openshift_pkg_version']
const VERSIONS = ['openshift_release', 'openshift_version', 'openshift_upgrade_target', 'docker_version', ...PINS]

export default {
  id: 'inventory/release-as-number',
  severity: 'error',
  check(cluster, { report }) {
    for (const vars of cluster.varsOf()) {
      for (const field of VERSIONS.map((name) => vars.child(name))) {
        const { number, text = '' } = field
        if (number === undefined || !/\.\d+0$/.test(text)) continue
        const isFatal = field.name === 'openshift_release' && PINS.some((pin) => vars.child(pin).isAbsent)
        const outcome = isFatal ? 'asks for packages and images of that release' : 'works with that version'
        report(field, `Ansible reads ${field.shown} as the number ${quote(number)}.`, {
          consequence: `The installer ${outcome}.`,
          severity: isFatal ? 'error' : 'warning',
          fix: fix('Put the version in quotes', set(field, text)),
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A version that ends in 0, such as 3.10, is quoted.',
  why:
    'Ansible reads `3.10` as the number 3.1, in INI and in YAML. The playbooks then ask for the packages and images ' +
    'of 3.1, unless both are pinned. A host line needs two pairs of quotes, since it loses one.',
  symptom: 'Every check passes, and the install then fails to pull images with the tag `v3.1`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/9753'],
  examples: [
    { release: '3.10', wrong: 'openshift_release=3.10', right: 'openshift_release="3.10"' },
    {
      release: '3.10',
      wrong: { 'group_vars/OSEv3.yml': 'openshift_release: 3.10' },
      right: { 'group_vars/OSEv3.yml': "openshift_release: '3.10'" },
    },
  ],
})
