import { MOST_OFFERS } from '../../model/rule.ts'
import { groupBy } from '../../support/grouping.ts'
import { combine } from '../../syntax/edits.ts'
import type { Edit } from '../../syntax/value.ts'
import { rank, type Diagnostic } from './diagnostic.ts'
import { compatibleFixes, proposalOf, type Proposal } from './proposals.ts'
import { kindOf, Trials, type Recheck } from './trials.ts'

/** Each trial checks the whole cluster again, so their number must not grow with the findings, and falls with size. */
const JOINT_TRIALS = { least: 6, most: 16, characters: 800_000, inHugeFile: 1 }
/** For fixes on their own, and as many again for offers. */
const SINGLE_TRIALS = { least: 3, most: 30, characters: 200_000, inHugeFile: 0 }
const HUGE_FILE = 2_000_000
const MOST_PARTNERS_TRIED = 3

/** Edits to one file that have passed their check. */
export interface Repair {
  readonly title: string
  readonly edits: readonly Edit[]
  /** A fix, and not one offer among others. */
  readonly isSure: boolean
}

function trialsFor(size: number, { least, most, characters, inHugeFile }: typeof JOINT_TRIALS): number {
  return size > HUGE_FILE ? inHugeFile : Math.max(least, Math.min(most, Math.floor(characters / size)))
}

/** Fixes of one rule mostly work or fail together, so they are parted last. */
function halvesOf(proposals: readonly Proposal[]): Proposal[][] {
  const byRule = [...groupBy(proposals, ({ diagnostic }) => diagnostic.rule).values()]
  const groups = byRule.length > 1 ? byRule : proposals.map((proposal) => [proposal])
  return [groups.slice(0, groups.length >> 1).flat(), groups.slice(groups.length >> 1).flat()]
}

/** The proposals that work when they are made at once, as `--fix` makes them. */
async function workingTogether(candidates: readonly Proposal[], trials: Trials, most: number): Promise<Proposal[]> {
  let accepted: Proposal[] = []
  let left = most

  async function attempt(proposals: readonly Proposal[]): Promise<void> {
    const [first] = proposals
    if (!first || left-- <= 0) return
    if (accepted.length && proposals.length === 1 && trials.mayUncover(first)) await trials.of(proposals)
    const together = [...accepted, ...proposals]
    const { staying, works } = await trials.of(together)
    if (works) {
      accepted = together
    } else if (proposals.length > 1) {
      const suspects = proposals.filter((proposal) => staying.has(proposal))
      const parts =
        suspects.length && suspects.length < proposals.length
          ? [proposals.filter((proposal) => !staying.has(proposal)), suspects]
          : halvesOf(proposals)
      for (const part of parts) await attempt(part)
    }
  }

  await attempt(candidates)
  return accepted
}

function joined(own: Proposal, others: readonly Proposal[]): Repair {
  const titles = [...new Set([own, ...others].map(({ title }) => title))]
  const title = titles.map((each, index) => (index ? each.replace(/^./, (c) => c.toLowerCase()) : each)).join(', and ')
  return { title, edits: combine([own, ...others]).edits, isSure: true }
}

/**
 * Each fix as it can be committed alone, which may take the edits of a fix nearby. The first fix of each kind is tried
 * first. Once the trials are spent, or where there are few, a further fix stands unless one of its kind has failed.
 */
async function standingAlone(
  accepted: readonly Proposal[],
  trials: Trials,
  most: number,
): Promise<[Proposal, Repair][]> {
  let left = most
  const works = async (some: readonly Proposal[]): Promise<boolean> =>
    some.length === accepted.length || (left-- > 0 && (await trials.of(some)).works)
  const byEdits = groupBy(accepted, ({ file, edits }) =>
    JSON.stringify([file.path, edits.map(({ start, end, text }) => [start, end, text])]),
  )
  const kinds = [...groupBy([...byEdits.values()], ([first]) => kindOf(first!.diagnostic)).values()]

  async function withPartner(twins: readonly Proposal[]): Promise<readonly Proposal[] | undefined> {
    const [{ file, edits }] = twins as [Proposal]
    const distance = ([other]: readonly Proposal[]): number => Math.abs(other!.edits[0]!.start - edits[0]!.start)
    const others = [...byEdits.values()].filter((each) => each !== twins && each[0]!.file === file)
    const nearest = others.sort((a, b) => distance(a) - distance(b)).slice(0, MOST_PARTNERS_TRIED)
    for (const partner of nearest.length > 1 ? [...nearest, nearest.flat()] : nearest)
      if (await works([...twins, ...partner])) return partner
    return undefined
  }

  const standing: [Proposal, Repair][] = []
  const tried = new Set<string>()
  const needy = new Set<string>()
  for (const twins of [...kinds.map(([first]) => first!), ...kinds.flatMap((alike) => alike.slice(1))]) {
    const kind = kindOf(twins[0]!.diagnostic)
    const isSampled = tried.has(kind) && !needy.has(kind) && most <= SINGLE_TRIALS.least
    const isAlone = left > 0 && !isSampled ? await works(twins) : !needy.has(kind)
    tried.add(kind)
    if (!isAlone) needy.add(kind)
    const partner = isAlone ? [] : left > 0 && (await withPartner(twins))
    if (partner) for (const own of twins) standing.push([own, joined(own, partner)])
  }
  return standing
}

/** The first offers of each diagnostic that work alone. Errors get their trials first. */
async function workingOffers(
  diagnostics: readonly Diagnostic[],
  trials: Trials,
  most: number,
): Promise<[Diagnostic, Repair[]][]> {
  let left = most
  const found: [Diagnostic, Repair[]][] = []
  for (const diagnostic of diagnostics.toSorted((a, b) => rank(b.severity) - rank(a.severity))) {
    // A choice of which only a part was tried would mislead.
    if (left <= 0) break
    const repairs: Repair[] = []
    for (const offer of diagnostic.offers?.slice(0, 2 * MOST_OFFERS) ?? []) {
      const proposal = repairs.length < MOST_OFFERS && proposalOf(diagnostic, offer)
      if (!proposal) continue
      left--
      if ((await trials.of([proposal])).works)
        repairs.push({ title: offer.title, edits: proposal.edits, isSure: false })
    }
    if (repairs.length) found.push([diagnostic, repairs])
  }
  return found
}

/**
 * For each diagnostic, its fix or else its offers, as far as they remove it and cause no error. `all` is every
 * diagnostic of a cluster, `wanted` those that are reported, and `recheck` finds its diagnostics after edits.
 */
export async function checkedFixes(
  all: readonly Diagnostic[],
  wanted: readonly Diagnostic[],
  recheck: Recheck,
): Promise<Map<Diagnostic, readonly Repair[]>> {
  const trials = new Trials(all, recheck)
  const size = wanted.reduce((largest, { place }) => Math.max(largest, place.file.text.length), 1)
  const most = trialsFor(size, SINGLE_TRIALS)
  const together = await workingTogether(compatibleFixes(wanted), trials, trialsFor(size, JOINT_TRIALS))
  const fixes = await standingAlone(together, trials, most)
  const repairs = new Map(fixes.map(([{ diagnostic }, repair]) => [diagnostic, [repair]]))
  const open = wanted.filter((diagnostic) => diagnostic.offers?.length && !repairs.has(diagnostic))
  return new Map([...repairs, ...(await workingOffers(open, trials, most))])
}
