import { expect, onTestFinished, test, vi } from 'vitest'
import { allRules } from '../../../scripts/rules/catalog.ts'
import { planRulesFor } from '../../../src/engine/judge/plan-rules.ts'
import { FAMILIES } from '../../../src/families/index.ts'
import { explore } from '../../../src/model/target.ts'
import { ON_DEMAND } from '../../../src/rules/plan/index.ts'
import { complete, settingOf } from '../../support/complete.ts'
import { check, TODAY } from '../../support/memory.ts'

const areas = await Promise.all(Object.values(ON_DEMAND).map((load) => load()))
const RULES: any[] = areas.flatMap((area) => area.default)

/** The plans that the families make of every rule's examples, each with the candidates that it stands for. */
async function* examplePlans() {
  const loaders = await Promise.all(FAMILIES.map((family) => family.loader()))
  const spies = loaders.map((loader) => vi.spyOn(loader, 'plans'))
  onTestFinished(() => spies.forEach((spy) => spy.mockRestore()))
  for (const rule of await allRules()) {
    for (const example of rule.examples) {
      await check(complete(rule, example, 'wrong'), settingOf(rule, example))
      for (const spy of spies) {
        for (const [index, [, { candidates }]] of spy.mock.calls.entries())
          for (const plan of spy.mock.results[index]!.value) yield { plan, candidates }
        spy.mockClear()
      }
    }
  }
}

test('a shared rule that is not loaded would have reported nothing', async () => {
  const [tried, silenced] = [new Set(), new Set()]
  for await (const { plan, candidates } of examplePlans()) {
    const loaded = new Set(await planRulesFor(plan, candidates))
    for (const rule of RULES.filter((each) => !loaded.has(each))) {
      const report = (_field, problem) => silenced.add(`${rule.id}: ${problem}`)
      const context = { today: TODAY, severity: rule.severity, isOwnVariable: () => false, report }
      explore(candidates, (target) => rule.check(plan, { ...context, target }))
      tried.add(rule)
    }
  }
  expect([...silenced]).toEqual([])
  expect(tried.size).toBe(RULES.length)
})
