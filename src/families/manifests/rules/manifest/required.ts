import type { Page } from '../../../../model/page.ts'
import type { Details, Rule } from '../../../../model/rule.ts'
import { quote } from '../../../../support/quote.ts'
import type { ManifestCluster } from '../../clusters/cluster.ts'
import { refusedFaults } from './common/faults.ts'
import { intentOf, isSameField } from './common/intent.ts'

/** The agent-based installer's name for the file, which a script may copy or render into `cluster-manifests/`. */
const AGENT_DEPLOYMENT = /(?:^|\/)cluster-deployment[._]yaml[^/]*$/
const UNLESS_FOR_AGENT: Details = {
  severity: 'warning',
  consequence: 'A hub refuses the object, though the agent-based installer does not.',
}

export default {
  id: 'manifest/required',
  severity: 'error',
  check: refusedFaults('missing', ({ field }, { kind, reader, faults, spec }) => {
    // The agent-based installer fills in or does without much that a hub needs.
    if (reader === 'installer') return undefined
    if (faults.some((fault) => fault.kind === 'unknown' && isSameField(intentOf(fault), field))) return undefined
    const where = field.parent?.path ? ` under ${quote(field.parent.path)}` : ''
    const mayBeForAgent = spec.child('clusterInstallRef').isSet && AGENT_DEPLOYMENT.test(field.place?.file.path ?? '')
    return [`${kind} needs ${quote(String(field.step))}${where}.`, mayBeForAgent ? UNLESS_FOR_AGENT : {}]
  }),
} satisfies Rule<ManifestCluster>

export const page = (): Page => ({
  summary: 'A manifest must have the keys that its kind requires.',
  why:
    'The API server refuses an object without them, and a key with no value counts as absent. A key that has a ' +
    'default may be left out. A patch, or a base that a kustomization patches, never lacks a key.',
  examples: [
    {
      wrong: 'spec:\n  pullSecretRef: {}\n  baseDomain:',
      right: 'spec:\n  pullSecretRef: {}\n  baseDomain: example.com',
    },
  ],
})
