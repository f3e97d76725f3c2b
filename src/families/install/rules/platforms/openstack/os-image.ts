import type { Format } from '../../../../../formats/format.ts'
import { parseUrl } from '../../../../../formats/url.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { AT_PREFLIGHT } from './common/preflight.ts'
import { platformSections } from './common/scopes.ts'
import { openstack } from './sample.ts'

const IMAGE: Format = {
  expected: 'the name of a Glance image, or a URL that starts with `http://`, `https://` or `file://`',
  test: (text) => !text.startsWith('/') && ['', 'http', 'https', 'file'].includes(parseUrl(text)?.scheme ?? ''),
  repair: (text) => (text.startsWith('/') ? `file://${text}` : undefined),
}

export default {
  id: 'openstack/os-image',
  severity: 'warning',
  check: table(platformSections, [{ at: 'clusterOSImage', format: IMAGE, ...AT_PREFLIGHT }]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`clusterOSImage` is the name of an image, or a URL that the installer can read.',
  why: 'The installer takes any text that starts with a scheme or a slash for a URL, so a bare path does not work.',
  examples: [mutate(openstack('clusterOSImage: file:///images/rhcos.qcow2'), 'file://', '')],
})
