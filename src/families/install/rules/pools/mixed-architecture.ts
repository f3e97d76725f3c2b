import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Platform } from '../../../../model/platform.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { InstallCluster } from '../../load/cluster.ts'

const ARCHITECTURES = new Set<string | undefined>(['amd64', 'arm64', 's390x', 'ppc64le'])

/** A misspelt architecture is left to `pools/architecture`. */
function differ(one: Field, other: Field): boolean {
  return one.text !== other.text && ARCHITECTURES.has(one.text) && ARCHITECTURES.has(other.text)
}

function mayMix(control: Field, compute: Field, platform: Platform, target: Target): boolean {
  if (platform === 'aws' || platform === 'gcp') return target.isRelease('4.17+')
  return platform === 'baremetal' && control.text === 'amd64' && compute.text === 'arm64' && target.isRelease('4.21+')
}

function reportMix(one: Field, other: Field, { report }: Context): void {
  const [written, opposite] = one.isWritten ? [one, other] : [other, one]
  const contrast = `${opposite.isWritten ? 'another pool' : 'a pool that does not set it'} has ${opposite.shown}`
  report(written, `${written.label} is ${written.shown}, but ${contrast}.`, {
    consequence: 'The installer refuses this mix.',
    related: { 'the other pool': opposite },
    fix: opposite.isWritten || !written.text ? undefined : setTo(opposite, written.text),
    offers: [
      fix(`Use ${opposite.shown} here`, set(written, opposite.text ?? '')),
      fix(`Use ${written.shown} in the other pool`, set(opposite, written.text ?? '')),
    ],
  })
}

export default {
  id: 'pools/mixed-architecture',
  severity: 'error',
  widens: 'support',
  check({ config, platformName }, context) {
    // On Power VS, `pools/architecture` names the pool that is wrong.
    if (platformName === undefined || platformName === 'powervs') return
    const control = config.get('controlPlane.architecture')
    const computes = config.all('compute.*.architecture')
    for (const compute of computes) {
      if (differ(control, compute) && !mayMix(control, compute, platformName, context.target)) {
        reportMix(compute, control, context)
      }
    }
    const [first, second] = computes.filter((compute) => compute.isWritten)
    if (platformName === 'aws' && first && second && differ(first, second)) reportMix(second, first, context)
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'Compute pools have the architecture of the control plane, unless the platform can mix them.',
  why:
    'AWS and GCP can mix architectures from 4.17, though all compute pools on AWS must agree. From 4.21, bare metal ' +
    'takes `arm64` workers under an `amd64` control plane. A pool without `architecture` counts as `amd64`, as it ' +
    'does for the x86 installer.',
  examples: [
    {
      wrong: `
        controlPlane:
          name: master
          architecture: arm64
        compute:
        - name: worker
        platform:
          none: {}`,
      right: `
        controlPlane:
          name: master
          architecture: arm64
        compute:
        - name: worker
          architecture: arm64
        platform:
          none: {}`,
    },
  ],
})
