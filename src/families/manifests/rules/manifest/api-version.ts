import { mutate } from '../../../../model/example.ts'
import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { quote, quoteAll } from '../../../../support/quote.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { GROUPS, type Kind } from '../../facts/kinds.ts'
import { isRetiredVersion } from '../../objects/object.ts'
import { refusalIn } from './common/faults.ts'

export default {
  id: 'manifest/api-version',
  severity: 'error',
  check({ objects }, { report }) {
    for (const object of objects) {
      const { kind, written, facts, reader } = object
      if (reader === 'installer') continue
      const [apiVersion, writtenKind] = [written.child('apiVersion'), written.child('kind')]
      if (writtenKind.text && writtenKind.text !== kind) {
        report(writtenKind, `There is no kind ${writtenKind.shown}.`, {
          ...refusalIn(object),
          help: `Did you mean ${quote(kind)}?`,
          fix: setTo(writtenKind, kind),
        })
      }
      const served = facts?.versions.map((version) => `${GROUPS[kind as Kind]}/${version}`) ?? []
      if (apiVersion.isUnknown || served.includes(apiVersion.text ?? '')) continue
      const state = apiVersion.isUnset ? 'is not set' : `is ${apiVersion.shown}`
      const problem = `\`apiVersion\` ${state}, but ${kind} needs ${quoteAll(served)}.`
      const details = isRetiredVersion(written)
        ? { severity: 'warning' as const, consequence: 'Only old hubs serve it. Its keys were not checked.' }
        : { ...refusalIn(object), fix: served[0] ? setTo(apiVersion, served[0]) : undefined }
      report(apiVersion, problem, details)
    }
  },
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'The `apiVersion` and `kind` of a manifest must be a pair that a hub serves.',
  why: 'The API server has no resource for any other pair. A version that only old hubs serve gets a warning.',
  examples: [
    mutate('apiVersion: siteconfig.open-cluster-management.io/v1alpha1', 'v1alpha1', 'v1'),
    mutate({ 'bare-metal-host.yaml': 'kind: BareMetalHost' }, 'Metal', 'metal'),
  ],
})
