import type { Unit } from '../../model/family.ts'
import { groupBy } from '../../support/grouping.ts'
import { editsOf } from '../../syntax/change.ts'
import { applyEdits, combine, inOrder, trimmed } from '../../syntax/edits.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Edit } from '../../syntax/value.ts'
import type { Diagnostic } from './diagnostic.ts'
import { firstArmOf, harmsTemplate, homeOf, isEditable } from './harm.ts'

/** Each trial checks the whole cluster again, so their number must not grow with the findings. */
const MOST_TRIALS = 16

/** Gives each file as it would be after some fixes. */
export type Edited = (file: SourceFile) => SourceFile

export function withFiles({ members: [main, ...others], ...rest }: Unit, edited: Edited): Unit {
  const replaced = (claim: typeof main): typeof main => ({ ...claim, file: edited(claim.file) })
  return { ...rest, members: [replaced(main), ...others.map(replaced)] }
}

type Recheck = (edited: Edited, edits: readonly Edit[]) => Promise<{ diagnostics: readonly Diagnostic[] }>

interface Proposal {
  readonly diagnostic: Diagnostic
  readonly edits: readonly Edit[]
}

function proposalOf(diagnostic: Diagnostic): Proposal[] {
  const { file } = diagnostic.place
  if (!isEditable(file)) return []
  const home = homeOf(diagnostic)
  const whole = editsOf(diagnostic.fix?.changes ?? [], home)
  if (!whole || whole.some((edit) => edit.file !== file) || harmsTemplate(whole, home)) return []
  const edits = whole.map(trimmed).filter(({ start, end, text }) => end > start || text)
  return edits.length ? [{ diagnostic, edits: inOrder(edits) }] : []
}

/** The key that a fix adds to a branch, if that is all it does. */
function conditionalKeyOf({ diagnostic, edits }: Proposal): string | undefined {
  const onlyAdds = homeOf(diagnostic) && edits.every(({ start, end }) => start === end)
  return onlyAdds ? /^\s*(\w+)[:=]/.exec(edits[0]!.text)?.[1] : undefined
}

/** No check sees two branches at once. Where both can render, a key added to each would stand twice. */
function withoutRivals(proposals: readonly Proposal[]): Proposal[] {
  const conditionOf = ({ diagnostic }: Proposal): number => firstArmOf(homeOf(diagnostic)!, diagnostic.place.file).start
  const rivals = new Set(
    [...groupBy(proposals, conditionalKeyOf)].flatMap(([key, alike]) =>
      key && new Set(alike.map(conditionOf)).size > 1 ? alike : [],
    ),
  )
  return proposals.filter((proposal) => !rivals.has(proposal))
}

function byFile(proposals: readonly Proposal[]): Map<SourceFile, Proposal[]> {
  return groupBy(proposals, ({ diagnostic }) => diagnostic.place.file)
}

function editedFiles(proposals: readonly Proposal[]): Edited {
  const edit = (file: SourceFile, own: Proposal[]): SourceFile =>
    file.withText(applyEdits(file.text, combine(own).edits))
  const edited = new Map(Array.from(byFile(proposals), ([file, own]) => [file, edit(file, own)]))
  return (file) => edited.get(file) ?? file
}

function tally(
  diagnostics: readonly Diagnostic[],
  keyOf: (diagnostic: Diagnostic) => string,
): (diagnostic: Diagnostic) => number {
  const groups = groupBy(diagnostics, keyOf)
  return (diagnostic) => groups.get(keyOf(diagnostic))?.length ?? 0
}

const ruleAndFile = ({ rule, place }: Diagnostic): string => `${rule.id}\n${place.file.path}`
const ruleAndTopic = (diagnostic: Diagnostic): string => `${ruleAndFile(diagnostic)}\n${diagnostic.topic}`
const errorsAmong = (diagnostics: readonly Diagnostic[]): Diagnostic[] =>
  diagnostics.filter(({ peak }) => peak === 'error')

/** Which fixes left their diagnostic in place, and whether any brought an error. It holds on to no edited file. */
async function outcomeOf(
  proposals: readonly Proposal[],
  before: readonly Diagnostic[],
  recheck: Recheck,
): Promise<{ staying: Set<Proposal>; bringsError: boolean }> {
  const { diagnostics: after } = await recheck(
    editedFiles(proposals),
    proposals.flatMap(({ edits }) => edits),
  )
  const fixed = new Set(proposals.map(({ diagnostic }) => diagnostic))
  const expected = before.filter((diagnostic) => !fixed.has(diagnostic))
  const [countExpected, countAfter] = [tally(expected, ruleAndTopic), tally(after, ruleAndTopic)]
  const errorsExpected = tally(errorsAmong(expected), ruleAndFile)
  const errorsAfter = tally(errorsAmong(after), ruleAndFile)
  return {
    staying: new Set(proposals.filter(({ diagnostic }) => countAfter(diagnostic) > countExpected(diagnostic))),
    bringsError: errorsAmong(after).some((diagnostic) => errorsAfter(diagnostic) > errorsExpected(diagnostic)),
  }
}

/**
 * The edits of the fixes that work: applied together, they remove their findings and bring no candidate an error.
 * `all` is every diagnostic of a cluster, `wanted` those to fix, and `recheck` finds its diagnostics after edits.
 */
export async function checkedFixes(
  all: readonly Diagnostic[],
  wanted: readonly Diagnostic[],
  recheck: Recheck,
): Promise<Map<Diagnostic, readonly Edit[]>> {
  let accepted: Proposal[] = []
  let trials = 0

  async function attempt(proposals: readonly Proposal[]): Promise<void> {
    if (!proposals.length || ++trials > MOST_TRIALS) return
    const together = [...accepted, ...proposals]
    const { staying, bringsError } = await outcomeOf(together, all, recheck)
    if (!staying.size && !bringsError) {
      accepted = together
    } else if (proposals.length > 1) {
      const suspects = proposals.filter((proposal) => staying.has(proposal))
      const parts =
        suspects.length && suspects.length < proposals.length
          ? [proposals.filter((proposal) => !staying.has(proposal)), suspects]
          : [proposals.slice(0, proposals.length >> 1), proposals.slice(proposals.length >> 1)]
      for (const part of parts) await attempt(part)
    }
  }

  await attempt([...byFile(wanted.flatMap(proposalOf)).values()].flatMap((own) => combine(withoutRivals(own)).taken))
  return new Map(accepted.map(({ diagnostic, edits }) => [diagnostic, edits]))
}
