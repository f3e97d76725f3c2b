import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstDefined } from '../../load/filters.ts'

const PREFIX = 'openshift_cloudprovider_openstack'

export default {
  id: 'cloud/openstack-login',
  severity: 'warning',
  releases: '3.2+',
  check(cluster, { report }) {
    for (const vars of cluster.varsOf('masters', 'nodes')) {
      const kind = vars.child('openshift_cloudprovider_kind')
      if (kind.text !== 'openstack' || !vars.child(`${PREFIX}_conf_file`).isAbsent) continue
      const login = ['auth_url', 'username', 'password'].map((ending) => vars.child(`${PREFIX}_${ending}`))
      const tenant = firstDefined(vars, `${PREFIX}_tenant_name`, `${PREFIX}_tenant_id`)
      const missing = [...login, tenant].filter((field) => field.isAbsent).map((field) => field.name)
      if (!missing.length) continue
      report(kind, `The OpenStack cloud provider lacks ${quoteAll(missing, 'and')}.`, {
        consequence: 'The installer does not write the OpenStack configuration, which masters and nodes need to start.',
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The OpenStack cloud provider has an address, a user, a password and a tenant.',
  why:
    'If one is missing, the installer skips `openstack.conf` without a word, and the services that need it do not ' +
    'start unless you put it there yourself. A tenant may be given by id or by name. From 3.10 ' +
    `\`${PREFIX}_conf_file\` replaces them all.`,
  examples: [
    {
      wrong: 'openshift_cloudprovider_kind=openstack',
      right: `
        openshift_cloudprovider_kind=openstack
        openshift_cloudprovider_openstack_conf_file=files/openstack.conf`,
    },
  ],
})
