import { parseInstanceType } from '../../../../../formats/instance-type.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Platform } from '../../../../../model/platform.ts'
import type { Context, Rule } from '../../../../../model/rule.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { INSTALLER_STOPS, LIKELY_TIMEOUT } from '../../../consequences.ts'
import { CONTROL_PLANE, type NodeSize } from '../../../facts/node-sizes.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { defaultSettingsOf, nodeSizeOf, settingsIn } from '../../../load/machines.ts'
import { onCloud } from './sample.ts'

/** GCP's minimum is that of its older standard types, with 3.75 GiB for each vCPU. */
const GCP_ALLOWANCE = 15 / 16

function checkSize(settings: Field, needed: NodeSize, platform: Platform, { target, report }: Context): void {
  const type = settings.child('type')
  const size = parseInstanceType(platform, type.text)
  if (!size) return
  const memoryGiB = needed.memoryGiB * (platform === 'gcp' ? GCP_ALLOWANCE : 1)
  const lack = size.vcpus < needed.vcpus ? 'too few vCPUs' : size.memoryGiB < memoryGiB && 'too little memory'
  if (!lack) return
  const isRefused = platform !== 'ibmcloud' && target.isRelease('4.7+')
  const needs = `${needed.vcpus} vCPUs and ${memoryGiB} GiB`
  report(type, `${type.shown} has ${lack} for a ${needed.role} node, which needs ${needs}.`, {
    consequence: isRefused ? INSTALLER_STOPS : LIKELY_TIMEOUT,
    severity: isRefused ? 'error' : 'warning',
  })
}

/** A vCPU of an x86 type is as a rule one of the two threads of a core. */
function checkThreads(pool: Field, settings: Field, platform: Platform, { report }: Context): void {
  const [type, hyperthreading] = [settings.child('type'), pool.child('hyperthreading')]
  if (hyperthreading.text !== 'Disabled' || pool.child('replicas').number === 0) return
  const size = parseInstanceType(platform, type.text)
  const { role, vcpus } = nodeSizeOf(pool)
  if (size?.architecture !== 'amd64' || size.vcpus < vcpus || size.vcpus / 2 >= vcpus) return
  report(hyperthreading, `Without hyperthreading, ${type.shown} has under the ${vcpus} vCPUs of a ${role} node.`, {
    severity: 'warning',
    consequence: LIKELY_TIMEOUT,
    help: 'Choose a type of twice the size.',
    related: { 'the type': type },
  })
}

export default {
  id: 'public-cloud/instance-size',
  severity: 'error',
  check(cluster, context) {
    const { platformName, pools } = cluster
    if (platformName === undefined) return
    if (platformName === 'aws') checkSize(defaultSettingsOf(cluster, 'aws'), CONTROL_PLANE, 'aws', context)
    for (const pool of pools) {
      const settings = settingsIn(cluster, pool, platformName)
      checkSize(settings, nodeSizeOf(pool), platformName, context)
      checkThreads(pool, settings, platformName, context)
    }
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An instance type has 4 vCPUs and 16 GiB for the control plane, and half of that for compute.',
  why:
    'From 4.7 the installer asks AWS, Azure or GCP for the size of each type, and refuses a small one. Earlier ' +
    "releases, and IBM Cloud, go ahead and run out of memory. The size is read from the type's name, so an unusual " +
    'family is not checked. On AWS the type in `defaultMachinePlatform` must suit the control plane even if that has ' +
    'its own. Turning hyperthreading off halves the vCPUs of most types.',
  symptom:
    '`instance type does not meet minimum resource requirements`, or before 4.7 a time-out while the cluster starts ' +
    'up.',
  reports: ['https://github.com/openshift/installer/issues/3023', 'https://github.com/openshift/installer/issues/5592'],
  examples: [
    mutate(
      `
        controlPlane:
          name: master
          platform:
            aws:
              type: m5.xlarge${onCloud('aws')}`,
      'm5.xlarge',
      'm5.large',
    ),
  ],
})
