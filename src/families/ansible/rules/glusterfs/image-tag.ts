import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Target } from '../../../../model/target.ts'
import { quoteAll } from '../../../../support/quote.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { isEnterprise, NOT_FALSE } from '../../scopes.ts'
import { storagePoolsOf, type StoragePool } from './common/pools.ts'
import { storageNodes } from './sample.ts'

/** Each image's variable and Red Hat name, and the settings that decide whether it is deployed. */
const IMAGES = [
  { variable: 'image', repository: 'rhgs-server-rhel7', switches: ['is_native'] },
  { variable: 'heketi_image', repository: 'rhgs-volmanager-rhel7', switches: ['heketi_is_native', 'is_native'] },
  { variable: 'block_image', repository: 'rhgs-gluster-block-prov-rhel7', switches: ['block_deploy'] },
] as const

/** The tag up to its first dash. Where the installer finds none, it compares the whole name. */
function versionOf(image: Field, repository: string): string | undefined {
  return image.isAbsent ? 'latest' : (image.text?.split(`${repository}:`)[1]?.split('-')[0] ?? image.text)
}

interface Image {
  readonly field: Field
  readonly version: string
  readonly isDeployed: boolean
}

/** Those whose version no placeholder hides. */
function imagesOf(vars: Field, pools: readonly StoragePool[]): Image[] {
  return IMAGES.flatMap(({ variable, repository, switches: [own, ...fallbacks] }) => {
    const field = vars.child(`openshift_storage_glusterfs_${variable}`)
    const version = versionOf(field, repository)
    const isDeployed = pools.some(({ setting }) => NOT_FALSE(setting(own, ...fallbacks)))
    return version === undefined ? [] : { field, version, isDeployed }
  })
}

function faultOf(images: Image[], target: Target): { text: string; images: Image[]; blamed?: Image } | undefined {
  const isWritten = ({ field }: Image): boolean => field.isWritten
  const unpinned = images.filter(({ isDeployed, version }) => isDeployed && version === 'latest')
  if (unpinned.length) {
    return {
      text: 'must not have the tag `latest`, which is also the default',
      images: unpinned,
      blamed: unpinned.find(isWritten),
    }
  }
  const odd = images.find(({ version }) => version !== images[0]?.version)
  if (!odd || !target.isRelease('3.11.135+')) return undefined
  return { text: 'must all have the same tag', images, blamed: [odd, ...images].find(isWritten) }
}

export default {
  id: 'glusterfs/image-tag',
  severity: 'error',
  releases: '3.10.111-3.10, 3.11.81+',
  check(cluster, { target, report }) {
    const pools = storagePoolsOf(cluster)
    if (!pools[0] || !isEnterprise(cluster.vars)) return
    const fault = faultOf(imagesOf(cluster.vars, pools), target)
    if (!fault) return
    const names = fault.images.map(({ field }) => field.name)
    report(fault.blamed?.field ?? pools[0].group.at, `The images of enterprise GlusterFS ${fault.text}.`, {
      consequence: INSTALLER_STOPS,
      help: `Give one version, such as \`v3.11\`, as the tag in ${quoteAll(names, 'and')}.`,
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: 'The enterprise GlusterFS images name one fixed version.',
  why: `The installer refuses the tag \`latest\`, although its own defaults use it, so each image has to be set. From
    3.11.135 the three tags must also be equal up to the first dash, even for an image that is not deployed.`,
  examples: [
    {
      wrong: `
        openshift_deployment_type=openshift-enterprise${storageNodes(3)}`,
      right: `
        openshift_deployment_type=openshift-enterprise
        openshift_storage_glusterfs_image=registry.redhat.io/rhgs3/rhgs-server-rhel7:v3.11
        openshift_storage_glusterfs_heketi_image=registry.redhat.io/rhgs3/rhgs-volmanager-rhel7:v3.11
        openshift_storage_glusterfs_block_image=registry.redhat.io/rhgs3/rhgs-gluster-block-prov-rhel7:v3.11
        ${storageNodes(3).trimStart()}`,
    },
  ],
})
