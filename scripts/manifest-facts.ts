// Rewrites the tables in src/families/manifests/facts/: npm run facts:manifests -- FOLDER
// The folder holds a bare clone of each repository below, under the last part of its name.
import { execFileSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { GROUPS, KINDS, type Kind } from '../src/families/manifests/facts/kinds.ts'
import { keyNamesIn, type KindFacts } from '../src/families/manifests/facts/schema.ts'
import { readDefinition } from './manifests/open-api.ts'
import { readSiteConfig } from './manifests/site-config.ts'
import { union } from './manifests/union.ts'

interface Source {
  readonly repository: string
  /** Oldest first, from the hubs of ACM 2.13 and OpenShift 4.18. */
  readonly branches: readonly string[]
  readonly folder: string
}

const series = (prefix: string, first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_, index) => `${prefix}${first + index}`)

const ASSISTED: Source = {
  repository: 'openshift/assisted-service',
  branches: [...series('release-ocm-2.', 13, 17), 'master'],
  folder: 'config/crd/bases',
}

const SOURCES: Record<(typeof GROUPS)[Kind], Source> = {
  'siteconfig.open-cluster-management.io': {
    repository: 'stolostron/siteconfig',
    branches: [...series('release-2.', 13, 17), 'main'],
    folder: 'config/crd/bases',
  },
  'ran.openshift.io': {
    repository: 'openshift-kni/cnf-features-deploy',
    branches: series('release-4.', 14, 20),
    folder: 'ztp/siteconfig-generator/siteConfig',
  },
  'extensions.hive.openshift.io': ASSISTED,
  'agent-install.openshift.io': ASSISTED,
  'metal3.io': {
    repository: 'metal3-io/baremetal-operator',
    branches: [...series('release-0.', 8, 14), 'main'],
    folder: 'config/base/crds/bases',
  },
  'hive.openshift.io': { repository: 'openshift/hive', branches: ['mce-2.8', 'master'], folder: 'config/crds' },
  'hypershift.openshift.io': {
    repository: 'openshift/hypershift',
    branches: [...series('release-4.', 18, 22), 'main'],
    folder: 'cmd/install/assets',
  },
}

const [clones = ''] = process.argv.slice(2)
if (!clones) throw new Error('Give the folder that holds the clones')

function textsOf(kind: Kind, fileName: RegExp): string[] {
  const { repository, branches, folder } = SOURCES[GROUPS[kind]]
  const git = (...args: string[]): string =>
    execFileSync('git', ['-C', join(clones, basename(repository)), ...args], { encoding: 'utf8', maxBuffer: 1e8 })
  return branches.flatMap((branch) => {
    const listed = git('ls-tree', '-r', '--name-only', branch, folder).split('\n')
    const paths = listed.filter((path) => fileName.test(path))
    if (!paths.length) throw new Error(`${repository} has no ${kind} in ${branch}`)
    // A preview's keys are known, but the defaults that count are the standard ones, so those come last.
    return paths.reverse().map((path) => git('show', `${branch}:${path}`))
  })
}

function factsFor(kind: Kind): KindFacts {
  if (kind === 'SiteConfig') {
    const { schema } = factsFor('BareMetalHost')
    return textsOf(kind, /\/siteConfig\.go$/)
      .map((source) => readSiteConfig(source, schema))
      .reduce(union)
  }
  const plural = `${kind.toLowerCase()}s`
  const fileName = `/(?:${GROUPS[kind]}_${plural}|${plural}-(?:Hypershift-)?(?:Default|TechPreviewNoUpgrade).crd).yaml$`
  return textsOf(kind, new RegExp(fileName)).map(readDefinition).reduce(union)
}

function write(name: string, content: unknown): void {
  writeFileSync(
    new URL(`../src/families/manifests/facts/${name}.json`, import.meta.url),
    `${JSON.stringify(content)}\n`,
  )
}

const names = KINDS.flatMap((kind) => {
  const facts = factsFor(kind)
  write(`schemas/${kind}`, facts)
  return keyNamesIn(facts.schema)
})
write('key-names', [...new Set(names)].sort().join(' '))
