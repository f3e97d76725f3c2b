import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { InstallCluster } from '../../load/cluster.ts'

function signerKeyOf({ config }: InstallCluster): Field[] {
  return config.child('pki').isPresent ? [config.get('pki.signerCertificates.key')] : []
}

const [RSA, ECDSA] = [{ algorithm: 'RSA' }, { algorithm: 'ECDSA' }]

export default {
  id: 'cluster/pki',
  severity: 'error',
  releases: '4.23+',
  check: table(signerKeyOf, [
    { at: 'algorithm', required: true, oneOf: ['RSA', 'ECDSA'] },
    { at: 'rsa.keySize', when: RSA, required: true, min: 2048, max: 8192, multipleOf: 1024 },
    { at: 'ecdsa', when: RSA, forbidden: true },
    { at: 'ecdsa.curve', when: ECDSA, required: true, oneOf: ['P256', 'P384', 'P521'] },
    { at: 'rsa', when: ECDSA, forbidden: true },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The key of the signing certificates has an algorithm, and the size or curve of that algorithm alone.',
  why: 'An RSA key has 2048 to 8192 bits, in steps of 1024. An ECDSA key is on `P256`, `P384` or `P521`.',
  examples: [
    mutate(
      `
        featureSet: TechPreviewNoUpgrade
        pki:
          signerCertificates:
            key:
              algorithm: ECDSA
              ecdsa:
                curve: P384`,
      'P384',
      'p384',
    ),
  ],
})
