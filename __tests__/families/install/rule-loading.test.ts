import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { allRules } from '../../../scripts/rules/catalog.ts'
import { loadInstall } from '../../../src/families/install/load/load.ts'
import { rulesFor } from '../../../src/families/install/rule-loading.ts'
import PLATFORM_RULES from '../../../src/families/install/rules/platforms/index.ts'
import { parseRelease } from '../../../src/formats/release.ts'
import { INSTALLER_RELEASES } from '../../../src/model/releases.ts'
import { Candidates, explore, METHODS } from '../../../src/model/target.ts'
import { SourceFile } from '../../../src/syntax/source.ts'
import { readYaml } from '../../../src/syntax/yaml/read.ts'
import { complete, settingOf } from '../../support/complete.ts'
import { TODAY } from '../../support/memory.ts'

const folders = await Promise.all(Object.values(PLATFORM_RULES).map((load) => load()))
const ON_DEMAND = folders.flatMap((folder) => folder.default)

const fixtures = ['reported-faults', 'late-failures', 'install-configs'].flatMap((name) =>
  readFileSync(`__tests__/fixtures/${name}.jsonl`, 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line)),
)

const examples = (await allRules()).flatMap((rule) =>
  rule.examples.flatMap((example) =>
    ['wrong', 'right'].map((side) => ({
      id: rule.id,
      files: complete(rule, example, side),
      ...settingOf(rule, example),
    })),
  ),
)

/** vSphere shares the key `hosts` with bare metal. */
const SHARED_KEY = { id: 'empty host', files: { 'install-config.yaml': 'platform: { vsphere: { hosts: [null] } }' } }

function rootOf(files, name) {
  const path = Object.keys(files).find((each) => each.includes(name))
  return path ? readYaml(new SourceFile(path, files[path]), { dialect: 'go' }).roots[0] : undefined
}

function reports(rule, cluster, candidates) {
  const inReleases = rule.releases ? candidates.byRelease(rule.releases).yes : candidates
  let hasReported = false
  const context = {
    today: TODAY,
    severity: rule.severity,
    isOwnVariable: () => false,
    report: () => (hasReported = true),
  }
  explore(inReleases, (target) => rule.check(cluster, { ...context, target }))
  return hasReported
}

/** For each way of loading a cluster, the rules that it leaves out, and whether they would have reported. */
async function* leftOutOf({ files, release }) {
  const [config, agent] = [rootOf(files, 'install-config'), rootOf(files, 'agent-config')]
  if (!config && !agent) return
  const stated = release && parseRelease(release)
  const releases = stated ? [stated] : INSTALLER_RELEASES
  const all = new Candidates(releases.flatMap((each) => METHODS.map((method) => ({ release: each, method }))))
  for (const method of ['ipi', 'agent']) {
    const input = { config, agent, method, isEmbedded: false, isNewerThanKnown: false }
    for (const { result: cluster, candidates } of explore(all, (target) => loadInstall(input, target))) {
      const loaded = new Set(await rulesFor(cluster))
      const isForMethod = ({ methods }) => method === 'agent' || String(methods) !== 'agent'
      for (const rule of ON_DEMAND.filter((each) => !loaded.has(each)))
        yield { rule: rule.id, isSilenced: isForMethod(rule) && reports(rule, cluster, candidates) }
    }
  }
}

test('a rule that is not loaded would have reported nothing', async () => {
  const [tried, silenced] = [new Set(), new Set()]
  for (const each of [...fixtures, ...examples, SHARED_KEY]) {
    for await (const { rule, isSilenced } of leftOutOf(each)) {
      tried.add(rule)
      if (isSilenced) silenced.add(`${rule} on ${each.id}`)
    }
  }
  expect([...silenced]).toEqual([])
  expect(tried.size).toBe(ON_DEMAND.length)
})
