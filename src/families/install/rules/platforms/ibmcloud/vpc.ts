import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { SET } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

const KEYS_OF_4_9 = ['vpc', 'subnets', 'vpcResourceGroupName']
const LATE = { severity: 'warning', consequence: 'The installer looks for the VPC in that resource group.' } as const

/** A subnet lies in one zone. */
const checkZonesCovered: Check<InstallCluster> = ({ config, pools }, { report }) => {
  for (const pool of pools) {
    const zones = pool.get('platform.ibmcloud.zones')
    const key = pool.step === 'controlPlane' ? 'controlPlaneSubnets' : 'computeSubnets'
    const subnets = config.get('platform.ibmcloud').child(key)
    if (!subnets.count || !zones.count || subnets.count >= zones.count) continue
    report(subnets, `${subnets.label} lists ${subnets.count}, but the pool has ${zones.count} zones.`, {
      consequence: 'The installer wants a subnet in each zone.',
      related: { "the pool's zones": zones },
      severity: 'warning',
    })
  }
}

export default {
  id: 'ibmcloud/vpc',
  severity: 'error',
  releases: '4.9+',
  check: allOf(
    checkZonesCovered,
    table(platformOf('ibmcloud'), [
      { at: 'vpcName', needs: ['controlPlaneSubnets', 'computeSubnets'] },
      { at: ['controlPlaneSubnets', 'computeSubnets'], needs: 'vpcName', emptyListIsSet: true },
      { at: 'networkResourceGroupName', when: { vpcName: SET }, releases: '4.13+', required: true, ...LATE },
      { at: 'networkResourceGroupName', needs: 'vpcName', ...LATE },
      { at: KEYS_OF_4_9, releases: '4.9', needs: KEYS_OF_4_9 },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An existing VPC comes with its resource group and subnets.',
  why:
    'These keys go together, and the installer makes a VPC only if all are left out. It finds that the resource ' +
    'group is missing only once it talks to IBM Cloud.',
  examples: [
    mutate(
      onCloud(
        'ibmcloud',
        'vpcName: shared',
        'networkResourceGroupName: network',
        'controlPlaneSubnets: [control-1]',
        'computeSubnets: [compute-1]',
      ),
      'computeSubnets: [compute-1]',
      '',
    ),
  ],
})
