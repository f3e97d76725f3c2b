import { patternFormat } from '../../../../../formats/format.ts'
import { UUID } from '../../../../../formats/name.ts'
import { URI, urlFormat } from '../../../../../formats/url.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Context, Rule } from '../../../../../model/rule.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import type { ManifestObject } from '../../../objects/object.ts'
import { LABEL_KEY } from '../../common/names.ts'
import { forObjects, NEWER_HUBS_REFUSE, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'
import { checkUnions } from '../../common/sections.ts'
import { NEVER_VALID } from './common/cluster.ts'
import { IMAGE, LABEL, PAUSE } from './common/formats.ts'

const DOMAIN = patternFormat(
  /^(?:(?:[a-z\d-]+\.)+[a-z]{2,}|[a-z\d-]+)$/i,
  'a DNS name that ends in letters, with no final dot',
  (text) => text.replace(/\.$/, ''),
)

const checkForms = specTable('', [
  { at: ['release.image', 'controlPlaneRelease.image'], format: IMAGE },
  { at: ['dns.baseDomain', 'dns.baseDomainPrefix', 'kubeAPIServerDNSName'], format: DOMAIN },
  { at: 'infraID', format: LABEL },
  { at: 'clusterID', format: UUID },
  { at: ['issuerURL', 'updateService'], format: URI },
  { at: 'pausedUntil', format: PAUSE },
  { at: 'nodeSelector', maxItems: 20 },
  { at: 'autoscaling.balancingIgnoredLabels.*', format: LABEL_KEY },
  { at: 'etcd.managed.storage.restoreSnapshotURL', maxItems: 1 },
  { at: 'etcd.managed.storage.restoreSnapshotURL.*', format: urlFormat('https', 's3'), ...NEWER_HUBS_REFUSE },
])

const checkBlocks = checkUnions([
  { at: 'etcd', by: 'managementType', blocks: { managed: 'Managed', unmanaged: 'Unmanaged' } },
  { at: 'autoscaling', by: 'scaling', blocks: { scaleDown: 'ScaleUpAndScaleDown' }, optional: ['scaleDown'] },
  { at: 'autoNode.provisionerConfig', by: 'name', blocks: { karpenter: 'Karpenter' } },
  { at: 'autoNode.provisionerConfig.karpenter', by: 'platform', blocks: { aws: 'AWS' } },
])

const checkPlatform = specTable('platform', [
  { at: 'agent', required: true, when: { type: 'Agent' }, ...NEVER_VALID },
  { at: 'aws', required: true, when: { type: 'AWS' }, ...NEVER_VALID },
  { at: 'azure', required: true, when: { type: 'Azure' }, ...NEVER_VALID },
])

function checkCapabilities({ spec }: ManifestObject, { report }: Context): void {
  const list = spec.get('capabilities.disabled')
  const itemOf = (name: string | undefined): Field | undefined =>
    list.children.find(({ text }) => name && text === name)
  for (const enabled of spec.existing('capabilities.enabled.*')) {
    const disabled = itemOf(enabled.text)
    if (disabled)
      report(disabled, `${disabled.shown} is both enabled and disabled.`, { related: { 'the other entry': enabled } })
  }
  const ingress = itemOf('Ingress')
  if (ingress && !itemOf('Console') && list.count && list.children.every(({ isPresent }) => isPresent))
    report(ingress, '`Ingress` can be disabled only together with `Console`.', { subject: 'Console' })
}

export default {
  id: 'hosted/cluster',
  severity: 'error',
  yieldsTo: ['manifest/pattern'],
  check: forObjects('HostedCluster', checkForms, checkBlocks, checkPlatform, checkCapabilities),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A HostedCluster must pass the validation rules of its definition.',
  why:
    'Names, IDs and URLs have fixed forms. A section with a type, such as `etcd`, has the block of that type and no ' +
    'other. No capability is both on and off, and the console cannot run without ingress.',
  examples: [
    mutate(specOf('hosted-cluster', 'dns: { baseDomain: example.com }'), '.com', '.com.'),
    {
      wrong: specOf('hosted-cluster', 'etcd: { managementType: Managed }'),
      right: specOf(
        'hosted-cluster',
        'etcd: { managementType: Managed, managed: { storage: { type: PersistentVolume } } }',
      ),
    },
    mutate(specOf('hosted-cluster', 'capabilities: { disabled: [Ingress, Console] }'), ', Console', ''),
    mutate(
      specOf('hosted-cluster', 'capabilities: { enabled: [baremetal], disabled: [Insights] }'),
      'baremetal',
      'Insights',
    ),
  ],
})
