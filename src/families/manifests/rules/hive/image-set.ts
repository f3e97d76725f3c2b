import type { Format } from '../../../../formats/format.ts'
import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { forObjects, specTable } from '../common/objects.ts'
import { specOf } from '../common/sample.ts'

const IMAGE: Format = {
  expected: 'an image whose digest, after the `@`, starts with its algorithm, as in `sha256:`',
  test: (text) =>
    /^[^@]*$|@$/.test(text) || /^[a-z\d]+(?:[.+_-][a-z\d]+)*:[\w=-]+$/.test(text.slice(text.lastIndexOf('@') + 1)),
  repair: (text) => text.replace(/@(?=[\da-f]{64}$)/, '@sha256:'),
}

const checkImage = specTable('', [
  { at: 'releaseImage', required: true, format: IMAGE, when: (spec) => spec.child('releaseImage').isPresent },
])

export default {
  id: 'hive/image-set',
  severity: 'error',
  check: forObjects('ClusterImageSet', checkImage),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The release image of a ClusterImageSet is not empty, and its digest has an algorithm.',
  why: 'The webhook of Hive refuses the image set otherwise, and no cluster that names it can be installed.',
  examples: [
    mutate(
      specOf('cluster-image-set', `releaseImage: registry.example.com/release@sha256:${'3f9a'.repeat(16)}`),
      'sha256:',
      '',
    ),
  ],
})
