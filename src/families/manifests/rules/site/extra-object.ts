import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { groupBy, repeatsIn } from '../../../../support/grouping.ts'
import { nameOf, parentOf } from '../../../../support/paths.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { mayBeOn } from '../../objects/object.ts'
import { forSites } from '../common/objects.ts'
import { extraFoldersOf, machineConfig, siteWithExtras } from './common/extras.ts'

const pathOf = ({ value }: Field): string => value?.file.path ?? ''

function passesFilter(filter: Field, name: string): boolean {
  const mode = filter.child('inclusionDefault')
  const isOptIn = mode.text?.toLowerCase() === 'exclude'
  const list = filter.child(isOptIn ? 'include' : 'exclude')
  if ([mode, list, ...list.children].some(({ isUnknown }) => isUnknown)) return false
  return list.children.some(({ text }) => text === name) === isOptIn
}

/** A file replaces the one of its name in an earlier folder. */
function installedAmong(cluster: ManifestCluster): Field[] {
  const { extras, settings } = cluster
  const byFolder = groupBy(extras, (object) => parentOf(pathOf(object)))
  const read = extraFoldersOf(cluster).flatMap(({ path }) => byFolder.get(path) ?? [])
  const isMerging =
    mayBeOn(settings.child('mergeDefaultMachineConfigs')) && settings.get('extraManifests.searchPaths').isSet
  return [...new Map(read.map((object) => [nameOf(pathOf(object)), object]))]
    .filter(([name]) => passesFilter(settings.get('extraManifests.filter'), name))
    .map(([, object]) => object)
    .filter((object) => !isMerging || object.child('kind').text !== 'MachineConfig')
}

function identityOf(object: Field): string | undefined {
  const parts = ['apiVersion', 'kind', 'metadata.name', 'metadata.namespace'].map((path) => object.get(path))
  const [version = '', kind, name, namespace] = parts.map(({ text }) => text)
  const isKnown = kind && name && !parts.some(({ isUnknown }) => isUnknown)
  return isKnown ? [parentOf(version), kind, name, namespace].join(' ') : undefined
}

export default {
  id: 'site/extra-object',
  severity: 'warning',
  check: forSites('SiteConfig', (cluster, { report }) => {
    for (const [repeat, first] of repeatsIn(installedAmong(cluster), identityOf)) {
      const name = repeat.get('metadata.name')
      report(name, `Two extra manifests define the ${repeat.child('kind').shown} named ${name.shown}.`, {
        consequence: 'The cluster gets only one of them.',
        help: 'Give each a name of its own, or remove one.',
        related: { 'the other one': first.get('metadata.name') },
      })
    }
  }),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'No two extra manifests of a SiteConfig should define the same object.',
  why:
    'A cluster holds one object of a kind and name, so a copy that keeps its name competes with the original. Files ' +
    'that the filter leaves out, or that a later search path replaces, do not count.',
  reports: ['https://github.com/rh-ecosystem-edge/ztp-pipeline-relocatable/issues/389'],
  examples: [
    mutate(
      { ...siteWithExtras('extraManifestPath: extra/'), 'extra/worker.yaml': machineConfig('50-audit-worker') },
      '50-audit-worker',
      '50-audit-master',
    ),
  ],
})
