import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { onCloud } from '../public-cloud/sample.ts'
import { newVpcOf } from './common/conditions.ts'

const [LARGEST, SMALLEST] = [16, 28]

export default {
  id: 'aws/vpc-size',
  severity: 'warning',
  methods: ['ipi'],
  check(cluster, { report }) {
    const network = newVpcOf(cluster)
    if (!network || (network.prefix >= LARGEST && network.prefix <= SMALLEST)) return
    report(network.field, `${network.field.shown} is not a size that a VPC can have.`, {
      consequence: 'AWS cannot make the VPC.',
      help: `Choose a prefix length from ${LARGEST} to ${SMALLEST}.`,
    })
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The machine network of a new VPC is between a /16 and a /28.',
  why:
    'Without existing subnets, the installer makes a VPC of the first machine network, and AWS has no VPC of another ' +
    'size.',
  symptom: 'Creating the VPC fails, because AWS refuses its range.',
  examples: [
    mutate(`\n        networking:\n          machineNetwork: [{ cidr: 10.0.0.0/16 }]${onCloud('aws')}`, '/16', '/12', {
      method: 'ipi',
    }),
  ],
})
