import type { Format } from '../../../../../formats/format.ts'
import { parseUrl } from '../../../../../formats/url.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { onlyIf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { bareMetal } from '../../../../../rules/plan/host/sample.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { checksProvisioning } from '../../../load/provisioning.ts'
import { platformOf } from '../../../scopes.ts'

const CHECKED_IMAGE: Format = {
  expected: 'an `http` or `https` URL with a `sha256` parameter of 64 characters',
  test(text) {
    const url = parseUrl(text)
    return /^https?$/.test(url?.scheme ?? '') && new URLSearchParams(url?.query).get('sha256')?.length === 64
  },
}

const COMPRESSED_IMAGE: Format = {
  expected: 'the address of a `.qcow2.gz` or `.qcow2.xz` file',
  test: (text) => /\.qcow2\.[gx]z$/.test(parseUrl(text)?.path ?? ''),
}

const CHECKSUM = `?sha256=${'0123456789abcdef'.repeat(4)}`

export default {
  id: 'baremetal/os-image',
  severity: 'error',
  check: onlyIf(
    checksProvisioning,
    table(platformOf('baremetal'), [
      { at: ['bootstrapOSImage', 'clusterOSImage'], format: CHECKED_IMAGE },
      {
        at: 'clusterOSImage',
        format: COMPRESSED_IMAGE,
        releases: '4.8+',
        consequence: 'The bare metal operator refuses its settings, so no worker is provisioned.',
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The address of an operating system image carries its checksum.',
  why:
    'The installer verifies the download against the `sha256` parameter of the URL. From 4.8 the bare metal ' +
    'operator also wants `clusterOSImage` to be compressed.',
  examples: [
    mutate(bareMetal(`bootstrapOSImage: http://10.0.0.2/rhcos.qcow2.gz${CHECKSUM}`), CHECKSUM, '', {
      release: '4.21',
      method: 'ipi',
    }),
  ],
})
