import type { Page } from '../../../../model/page.ts'
import { fix, MOST_OFFERS, type Fix, type Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import { remove } from '../../../../syntax/change.ts'
import { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { nameOf } from '../../load/member.ts'
import { inventoryOf } from './sample.ts'

/** Only where each host has a line of its own under `[nfs]`. */
function keepingOne(cluster: AnsibleCluster): Fix[] {
  const lines = cluster.sections
    .filter(({ heading, type }) => nameOf(heading) === 'nfs' && type === 'hosts')
    .flatMap(({ members }) => members)
  if (lines.length !== cluster.group('nfs').hosts.length || lines.length > MOST_OFFERS) return []
  return lines.map((kept) => {
    const removals = lines.filter((line) => line !== kept).map((line) => remove(new Field(line)))
    return fix(`Keep only ${quote(nameOf(kept))}`, ...removals)
  })
}

export default {
  id: 'groups/size',
  severity: 'error',
  releases: '3.7+',
  check(cluster, { target, report }) {
    const [nfs, etcd] = [cluster.group('nfs'), cluster.group('etcd')]
    if (nfs.hosts.length > 1) {
      report(nfs.at, `The group \`nfs\` has ${nfs.hosts.length} hosts, but may have only one.`, {
        consequence: INSTALLER_STOPS,
        offers: keepingOne(cluster),
      })
    }
    if (etcd.isComplete && ![0, 1, 3, 5].includes(etcd.hosts.length) && target.isRelease('3.8')) {
      report(etcd.at, `The group \`etcd\` has ${etcd.hosts.length} hosts, but must have 1, 3 or 5.`, {
        consequence: INSTALLER_STOPS,
      })
    }
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The group `nfs` has at most one host, and in 3.8 `etcd` has 1, 3 or 5.',
  why: 'The playbooks count these groups before anything else. Other releases install any number of etcd members.',
  examples: [
    { wrong: inventoryOf({ nfs: ['nfs1', 'nfs2'] }), right: inventoryOf({ nfs: ['nfs1'] }) },
    { release: '3.8', wrong: inventoryOf({ etcd: ['etcd1', 'etcd2'] }), right: inventoryOf({ etcd: ['etcd[1:3]'] }) },
  ],
})
