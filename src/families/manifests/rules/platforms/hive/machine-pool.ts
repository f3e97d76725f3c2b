import { mutate } from '../../../../../model/example.ts'
import { setTo } from '../../../../../model/fixes.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Context, type Rule } from '../../../../../model/rule.ts'
import { quote } from '../../../../../support/quote.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import type { ManifestObject } from '../../../objects/object.ts'
import { LABEL_KEY, LABEL_VALUE } from '../../common/names.ts'
import { forObjects, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'
import { checkFilled, checkOnePlatform, checkRange, checkUnions, type Union } from '../../common/sections.ts'

const checkPool = specTable('', [
  {
    at: ['clusterDeploymentRef.name', 'name'],
    required: true,
    when: (spec) => ['clusterDeploymentRef', 'name'].every((key) => spec.child(key).isPresent),
  },
  { at: 'name', noneOf: ['master', 'w'] },
  { at: 'replicas', min: 0, excludes: 'autoscaling' },
  {
    at: 'autoscaling.minReplicas',
    min: 1,
    when: (spec) => spec.get('platform.ibmcloud').isSet || spec.get('platform.nutanix').isSet,
  },
  { at: 'labels.*', format: LABEL_VALUE, keyFormat: LABEL_KEY },
])

const checkMachines = allOf(
  specTable('platform', [
    { at: ['aws.rootVolume.size', 'aws.rootVolume.iops'], min: 0 },
    { at: 'azure.osDisk.diskSizeGB', min: 1 },
  ]),
  specTable('platform.vsphere', [
    { at: ['cpus', 'coresPerSocket', 'memoryMB', 'osDisk.diskSizeGB'], required: true, min: 1 },
  ]),
  specTable('platform.nutanix', [{ at: ['cpus', 'coresPerSocket', 'memoryMiB'], required: true, min: 1 }]),
)

const NOT_EMPTY = [
  ...['aws', 'azure', 'gcp'].flatMap((name) => [`${name}.type`, `${name}.zones.*`]),
  'aws.rootVolume.type',
  'openstack.flavor',
  'nutanix.dataDisks.*.diskSize',
]

const UNIONS: readonly Union[] = [
  { at: 'platform.nutanix.gpus.*', by: 'type', blocks: { deviceID: 'DeviceID', name: 'Name' } },
  { at: 'platform.nutanix.dataDisks.*.storageConfig.storageContainer', by: 'type', blocks: { uuid: 'uuid' } },
]

function checkName({ name, spec }: ManifestObject, { report }: Context): void {
  const [cluster, pool] = [spec.get('clusterDeploymentRef.name').text, spec.child('name').text]
  const wanted = `${cluster}-${pool}`
  if (!name.text || !cluster || !pool || name.text === wanted) return
  report(name, `The MachinePool is named ${name.shown}, but its cluster and pool make that ${quote(wanted)}.`, {
    related: {
      'the name of the cluster': spec.get('clusterDeploymentRef.name'),
      'the name of the pool': spec.child('name'),
    },
    fix: setTo(name, wanted),
  })
}

export default {
  id: 'hive/machine-pool',
  severity: 'error',
  check: forObjects(
    'MachinePool',
    checkName,
    checkPool,
    checkOnePlatform,
    checkMachines,
    checkFilled(NOT_EMPTY),
    checkUnions(UNIONS),
    checkRange('autoscaling.minReplicas', 'autoscaling.maxReplicas'),
  ),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A MachinePool must pass the webhook of Hive.',
  why:
    'It is named for its ClusterDeployment and its pool, which is not `master`. It has `replicas` or `autoscaling`, ' +
    'one platform, a type of machine, sizes above zero and well-formed labels.',
  examples: [
    mutate({ 'machine-pool.yaml': 'metadata: { name: edge-worker }' }, 'edge-', ''),
    mutate(specOf('machine-pool', 'autoscaling: { minReplicas: 2, maxReplicas: 4 }'), '2', '6'),
  ],
})
