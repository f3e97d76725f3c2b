import { secondsIn } from '../../../../../formats/duration.ts'
import { patternFormat, type Format } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Context, Rule } from '../../../../../model/rule.ts'
import { not } from '../../../../../model/table/row.ts'
import { quote } from '../../../../../support/quote.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { ManifestCluster } from '../../../clusters/cluster.ts'
import type { ManifestObject } from '../../../objects/object.ts'
import { forObjects, specTable } from '../../common/objects.ts'
import { specOf } from '../../common/sample.ts'

const KEEP_ALIVE: Format = {
  expected: 'a duration from `1ms` to `15m`, in minutes or smaller units',
  test(text) {
    const seconds = /^(?:[\d.]+(?:ms|s|m))+$/.test(text) ? (secondsIn(text) ?? 0) : 0
    return seconds >= 0.001 && seconds <= 900
  },
}

const checkEntries = specTable('ingress.*', [
  {
    at: 'domain',
    format: patternFormat(/^[^*]/, 'a domain without a leading `*`', (text) => text.replace(/^\*\./, '')),
  },
  { at: 'tuningOptions.httpKeepAliveTimeout', format: KEEP_ALIVE },
  {
    at: 'tuningOptions.maxConnections',
    min: 2000,
    max: 2_000_000,
    when: (entry) => not(0, -1)(entry.get('tuningOptions.maxConnections')),
  },
])

function lacks(list: Field, name: string): boolean {
  return list.count !== undefined && list.all('*.name').every((each) => !each.isUnknown && each.text !== name)
}

function checkList({ spec }: ManifestObject, { report }: Context): void {
  const [list, name, base] = [spec.child('ingress'), spec.child('clusterName').text, spec.child('baseDomain').text]
  if (list.isSet && lacks(list, 'default')) report(list, `${list.label} has no entry named \`default\`.`)
  for (const domain of list.existing('*.domain')) {
    if (!name || !base || !domain.text || domain.text.toLowerCase().endsWith(`.${name}.${base}`.toLowerCase())) continue
    report(domain, `${domain.shown} is not below the domain of the cluster, ${quote(`${name}.${base}`)}.`, {
      subject: 'parent',
    })
  }
  for (const certificate of list.existing('*.servingCertificate')) {
    if (certificate.text && lacks(spec.child('certificateBundles'), certificate.text))
      report(certificate, `\`certificateBundles\` has no entry named ${certificate.shown}.`)
  }
}

export default {
  id: 'hive/ingress',
  severity: 'error',
  check: forObjects('ClusterDeployment', checkEntries, checkList),
} satisfies Rule<ManifestCluster>

const ingress = (more = ''): Record<string, string> =>
  specOf('cluster-deployment', `ingress: [{ name: default, domain: apps.edge.example.com${more} }]`)

export const page = (): Page => ({
  summary: "A ClusterDeployment's `ingress` has a `default` entry, domains below the cluster and known certificates.",
  why: 'The webhook of Hive refuses the object otherwise. A domain is written without the `*` of its wildcard record.',
  examples: [
    mutate(ingress(), 'default', 'main'),
    mutate(ingress(), 'edge.', 'core.'),
    { wrong: ingress(', servingCertificate: apps'), right: ingress() },
  ],
})
