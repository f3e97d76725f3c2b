import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost } from '../../scopes.ts'

const IMAGES = ['', 'registry_'].flatMap((pool) =>
  ['', 'block_', 's3_', 'heketi_'].map((part) => `openshift_storage_glusterfs_${pool}${part}image`),
)

export default {
  id: 'glusterfs/untagged-image',
  severity: 'error',
  releases: '3.10',
  check: table(everyHost, [
    {
      at: IMAGES,
      format: patternFormat(/:[^/:]*$/, 'an image with a tag'),
      // The check gives up at the first image that is not set.
      when: (vars) => IMAGES.every((name) => vars.child(name).isSet),
      consequence: INSTALLER_STOPS,
    },
  ]),
} satisfies Rule<AnsibleCluster>

const images = (lastTag: string): string =>
  IMAGES.map((name) => `${name}=mirror.example.com/gluster`).join(':v3.10\n') + lastTag

export const page = (): Page => ({
  summary: 'In 3.10 the GlusterFS images of your own have tags.',
  why:
    'The tag moved from a variable of its own into the name of the image. The playbooks check it only where all ' +
    'eight images are set.',
  examples: [{ wrong: images(''), right: images(':v3.10') }],
})
