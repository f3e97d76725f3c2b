import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Context, Rule } from '../../../../../model/rule.ts'
import { quote } from '../../../../../support/quote.ts'
import { Field } from '../../../../../syntax/field.ts'
import { readYaml } from '../../../../../syntax/yaml/read.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import { mayBeOn, type ManifestObject } from '../../../objects/object.ts'
import { forObjects } from '../../common/objects.ts'
import { secret, specOf } from '../../common/sample.ts'
import { entryOf, INSTALL_CONFIG, textOf } from '../../common/secrets.ts'

const STOPS = { consequence: 'Hive does not start the install.' } as const

/** For each platform that Hive compares, its own keys with those of the install-config. */
const COMPARED: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  aws: { region: 'region' },
  azure: { region: 'region' },
  gcp: { region: 'region' },
  vsphere: {},
  nutanix: {
    'prismCentral.address': 'prismCentral.endpoint.address',
    'prismCentral.port': 'prismCentral.endpoint.port',
  },
}

function configIn(entry: Field): Field {
  const [text, file] = [textOf(entry), entry.value?.file]
  if (!text || !file) return new Field(undefined)
  const { roots, template } = readYaml(file.withText(text), { dialect: 'go', embeddedIn: file })
  return new Field(template.hasBlocks ? undefined : roots[0])
}

function checkConfig({ spec, namespace }: ManifestObject, { report }: Context, { companions }: ManifestCluster): void {
  const reference = spec.get('provisioning.installConfigSecretRef.name')
  if (!reference.text || mayBeOn(spec.child('installed'))) return
  const holder = companions('Secret').find('Secret', reference, namespace)
  const entry = holder && entryOf(holder, INSTALL_CONFIG)
  const theirs = entry && configIn(entry).child('platform')
  if (!theirs?.count) return
  const details = { ...STOPS, related: { 'the install-config': entry } }
  for (const [name, keys] of Object.entries(COMPARED)) {
    const ours = spec.child('platform').child(name)
    if (!ours.isSet) continue
    const section = theirs.children.find((each) => each.name.toLowerCase() === name)
    if (!section) return report(ours, `The platform is ${ours.label}, but the install-config is for another.`, details)
    for (const [own, other] of Object.entries(keys)) {
      const [field, { text }] = [ours.get(own), section.get(other)]
      if (field.text && text && field.text !== text)
        report(field, `${field.label} is ${field.shown}, but the install-config has ${quote(text)}.`, details)
    }
  }
}

export default {
  id: 'hive/install-config',
  severity: 'error',
  check: forObjects('ClusterDeployment', checkConfig),
} satisfies Rule<ManifestCluster>

const sample = (): Record<string, string> => ({
  ...specOf(
    'cluster-deployment',
    'platform: { aws: { region: us-east-2, credentialsSecretRef: { name: aws } } }',
    'provisioning: { installConfigSecretRef: { name: config } }',
    'clusterInstallRef:',
  ),
  ...secret(
    'config',
    [
      'install-config.yaml: |',
      'apiVersion: v1',
      'baseDomain: example.com',
      'metadata: { name: edge }',
      'platform:',
      '  aws:',
      '    region: us-east-2',
    ].join('\n    '),
  ),
})

export const page = (): Page => ({
  summary: 'A ClusterDeployment and the install-config in its Secret must name the same platform and region.',
  why:
    'Hive compares them on AWS, Azure, GCP, vSphere and Nutanix before it provisions. A Secret that is not in Git ' +
    'is not judged.',
  reports: ['https://github.com/openshift/hive/pull/1403'],
  examples: [
    mutate(sample(), 'us-east-2,', 'us-west-2,'),
    mutate(sample(), '{ aws: { region: us-east-2', '{ gcp: { region: us-east1'),
  ],
})
