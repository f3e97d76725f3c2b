import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { firstDefined } from '../../load/filters.ts'

export default {
  id: 'version/etcd-image',
  severity: 'error',
  releases: '3.11.86+',
  check: table<AnsibleCluster>(
    (cluster) => cluster.varsOf('etcd', 'new_etcd').map((vars) => firstDefined(vars, 'etcd_image', 'osm_etcd_image')),
    [{ at: '', format: patternFormat(/:/, 'an image with a tag') }],
  ),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'An etcd image of your own has a tag.',
  why:
    'The newest etcd may not suit the release, so the playbooks refuse an image without a tag. To use a mirror, ' +
    '`oreg_url` is enough.',
  examples: [
    {
      wrong: 'osm_etcd_image=mirror.example.com/coreos/etcd',
      right: 'osm_etcd_image=mirror.example.com/coreos/etcd:v3.2.26',
    },
  ],
})
