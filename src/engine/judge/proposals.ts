import type { Fix } from '../../model/rule.ts'
import { groupBy } from '../../support/grouping.ts'
import { editsOf } from '../../syntax/change.ts'
import { combine, inOrder, trimmed } from '../../syntax/edits.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Edit } from '../../syntax/value.ts'
import type { Diagnostic } from './diagnostic.ts'
import { firstArmOf, harmsTemplate, homeOf, isEditable } from './harm.ts'

/** A fix or an offer, worked out as edits to one file and not yet tried. */
export interface Proposal {
  readonly diagnostic: Diagnostic
  readonly title: string
  readonly file: SourceFile
  readonly edits: readonly Edit[]
}

export function proposalOf(diagnostic: Diagnostic, { title, changes }: Fix): Proposal | undefined {
  const home = homeOf(diagnostic)
  const whole = editsOf(changes, home)
  const file = whole?.[0]?.file
  if (!file || !isEditable(file) || whole.some((edit) => edit.file !== file)) return undefined
  // Another file knows nothing of the branch or the variables that bring the diagnostic about.
  if (file !== diagnostic.place.file && (home || diagnostic.usedAt)) return undefined
  if (!diagnostic.rule.editsTags && harmsTemplate(whole, home)) return undefined
  const edits = whole.map(trimmed).filter(({ start, end, text }) => end > start || text)
  return edits.length ? { diagnostic, title, file, edits: inOrder(edits) } : undefined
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

/** The sure fixes of some diagnostics, as far as they can be made at once. */
export function compatibleFixes(diagnostics: readonly Diagnostic[]): Proposal[] {
  const proposals = diagnostics.flatMap((each) => (each.fix && proposalOf(each, each.fix)) ?? [])
  return [...groupBy(proposals, ({ file }) => file).values()].flatMap((own) => combine(withoutRivals(own)).taken)
}
