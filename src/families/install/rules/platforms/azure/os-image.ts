import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { controlPlaneSettingsOf, machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

/** The installer writes out an image with every part empty, which stands for none. */
function images(settingsOf: (cluster: InstallCluster) => Field[]): (cluster: InstallCluster) => Field[] {
  return (cluster) =>
    settingsOf(cluster)
      .map((settings) => settings.child('osImage'))
      .filter((image) => image.children.some((part) => part.isSet))
}

export default {
  id: 'azure/os-image',
  severity: 'error',
  releases: '4.11+',
  check: allOf(
    table(images(machineSettingsOf('azure')), [
      { at: ['publisher', 'offer', 'sku', 'version'], required: true },
      { at: 'plan', oneOf: ['WithPurchasePlan', 'NoPurchasePlan'] },
    ]),
    table(images(controlPlaneSettingsOf('azure')), [
      {
        at: '',
        releases: '4.11-4.13',
        forbidden: true,
        consequence: installerStops('before 4.14 only a compute pool may have its own image'),
      },
    ]),
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A marketplace image is named by publisher, offer, SKU and version.',
  why: 'Azure needs all four to find an image. Before 4.14 only a compute pool may have one.',
  examples: [
    mutate(
      onMachines(
        'azure',
        'osImage:',
        '  publisher: redhat',
        '  offer: rh-ocp-worker',
        '  sku: rh-ocp-worker',
        '  version: 4.18.2025031114',
      ),
      'version: 4.18.2025031114',
      '',
    ),
  ],
})
