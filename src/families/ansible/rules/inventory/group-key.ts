import { mutate } from '../../../../model/example.ts'
import { renameTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { Field } from '../../../../syntax/field.ts'
import { meantType, SECTION_TYPES } from '../../../../syntax/ini/mistakes.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'

const INVENTORY = `
OSEv3:
  vars:
    openshift_deployment_type: origin
  children:
    masters:
      hosts: &hosts
        master1.example.com:
    etcd:
      hosts: *hosts
    nodes:
      hosts: *hosts
      vars:
        openshift_node_group_name: node-config-all-in-one`

export default {
  id: 'inventory/group-key',
  severity: 'warning',
  check({ sections }, { report }) {
    for (const { heading, members } of sections) {
      // Of a group's sections, the one that only declares it has no members. An INI section's entries are its members.
      if (heading.kind !== 'map' || members.length) continue
      const group = new Field(heading)
      for (const field of group.children) {
        if (!field.isPresent || SECTION_TYPES.some((type) => type === field.name)) continue
        const meant = field.name.length <= 'children'.length ? meantType(field.name) : undefined
        report(field, `A group has only \`hosts\`, \`children\` and \`vars\`, not ${field.label}.`, {
          consequence: 'Ansible skips it.',
          onKey: true,
          fix: meant && group.child(meant).isAbsent ? renameTo(field, meant) : undefined,
        })
      }
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'A group in a YAML inventory has only `hosts`, `children` and `vars`.',
  why: 'Ansible skips any other key, with all that is under it.',
  examples: [mutate({ 'hosts.yml': INVENTORY }, '  vars:', '  var:')],
})
