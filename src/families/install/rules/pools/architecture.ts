import { mutate } from '../../../../model/example.ts'
import type { Page } from '../../../../model/page.ts'
import type { Fix, Rule } from '../../../../model/rule.ts'
import { SET, topOf, type Row } from '../../../../model/table/row.ts'
import { table } from '../../../../model/table/table.ts'
import { groupBy } from '../../../../support/grouping.ts'
import { memoized, memoizedLatest } from '../../../../support/memoized.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { InstallCluster } from '../../load/cluster.ts'
import { everyPool } from '../../scopes.ts'

/** For each architecture that a config has, the offers to change all its pools, as they mostly have to agree. */
const offersIn = memoizedLatest((config: Field) => {
  const written = ['controlPlane', 'arbiter', 'compute.*']
    .flatMap((pool) => config.existing(`${pool}.architecture`))
    .filter(({ isWritten }) => isWritten)
  const alike = groupBy(written, ({ text }) => text)
  return memoized((text: string | undefined) =>
    ['amd64', 'arm64'].map((name): Fix => ({
      title: `Use ${quote(name)}`,
      changes: alike.get(text)?.map((each) => set(each, name)) ?? [],
    })),
  )
})

function inEveryPool(field: Field): Fix[] {
  return offersIn(topOf(field))(field.text)
}

const NO_IBM_PROCESSORS: Row = {
  at: 'architecture',
  noneOf: ['s390x', 'ppc64le'],
  offers: inEveryPool,
  consequence: 'This cloud has only `amd64` and `arm64` machines.',
}

export default {
  id: 'pools/architecture',
  severity: 'error',
  check: table(everyPool, [
    { at: 'architecture', when: { '/platform.powervs': SET }, oneOf: ['ppc64le'], fixTo: 'ppc64le' },
    {
      at: 'architecture',
      when: (_, { config }) => !config.get('platform.powervs').isSet,
      oneOfByRelease: { '4.1+': ['amd64'], '4.2+': ['s390x'], '4.3+': ['ppc64le'], '4.9+': ['arm64'] },
      aliases: { x86_64: 'amd64', 'x86-64': 'amd64', x64: 'amd64', aarch64: 'arm64' },
      offers: inEveryPool,
    },
    { ...NO_IBM_PROCESSORS, when: { '/platform.aws': SET }, refusedIn: '4.9+' },
    { ...NO_IBM_PROCESSORS, when: { '/platform.azure': SET }, severity: 'warning' },
    { ...NO_IBM_PROCESSORS, when: { '/platform.gcp': SET }, severity: 'warning' },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'A pool has an architecture that the release and the platform support.',
  why:
    'Architectures go by their Go names, so `x86_64` is `amd64` and `aarch64` is `arm64`. AWS, Azure and GCP have ' +
    'only those two, and Power VS has only `ppc64le`.',
  examples: [
    mutate(
      `
        controlPlane:
          name: master
          architecture: amd64`,
      'amd64',
      'x86_64',
    ),
  ],
})
