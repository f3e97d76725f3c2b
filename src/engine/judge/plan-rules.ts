import type { Plan } from '../../model/plan.ts'
import { isReadBy } from '../../model/refusal.ts'
import type { Rule } from '../../model/rule.ts'
import { explore, type Candidates } from '../../model/target.ts'
import GENERAL_RULES, { ON_DEMAND } from '../../rules/plan/index.ts'
import { inOrderOf } from '../../support/grouping.ts'
import { memoized } from '../../support/memoized.ts'

type Area = keyof typeof ON_DEMAND

/** Whether a plan has what the rules of an area speak of. */
const HAS_SUBJECT: Readonly<Record<Area, (plan: Plan, candidates: Candidates) => boolean>> = {
  assisted: (plan, candidates) =>
    explore(candidates, (target) => isReadBy(plan, 'assisted', target)).some(({ result }) => result),
  capability: ({ capabilities }) => capabilities.isPresent,
  credentials: ({ fips }) => fips.isPresent,
  host: ({ hostLists, hosts, ntp }) =>
    hostLists().length > 0 || hosts().length > 0 || ntp.some(({ servers }) => servers.length),
  mirror: ({ mirrors }) => mirrors.entries.length > 0,
  nmstate: ({ hostLists }) => hostLists().some(({ hosts }) => hosts.some(({ network }) => network.isSet)),
  proxy: ({ proxy: { http, https, noProxy, section }, uncheckedNoProxy }) =>
    uncheckedNoProxy !== undefined || [http, https, noProxy, section].some((field) => field?.value !== undefined),
  trust: ({ trustBundle }) => trustBundle.isPresent,
  vip: ({ vips }) => vips.length > 0,
}

const AREAS = Object.keys(HAS_SUBJECT) as Area[]

const rulesOfAreas = memoized(async (names: string): Promise<readonly Rule<Plan>[]> => {
  const loaded = await Promise.all(AREAS.filter((area) => names.includes(area)).map((area) => ON_DEMAND[area]()))
  return [GENERAL_RULES, ...loaded.map((area) => area.default)].flat().sort(inOrderOf(({ id }) => id))
})

/** The rules that families share, without the areas whose subject a plan lacks for all of some candidates. */
export function planRulesFor(plan: Plan, candidates: Candidates): Promise<readonly Rule<Plan>[]> {
  return rulesOfAreas(AREAS.filter((area) => HAS_SUBJECT[area](plan, candidates)).join())
}
