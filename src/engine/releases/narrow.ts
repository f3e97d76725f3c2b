import type { Survey } from '../discover/survey.ts'
import type { EvaluatedUnit } from '../evaluate/units.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import type { Judgement } from '../judge/judge.ts'

/**
 * Which findings hold only for releases that the cluster is not likely meant for, and its summary with the reason.
 * Hints are sought only once a finding depends on the release. A 3.x inventory has its own evidence.
 */
export async function narrowed(
  { diagnostics, summary }: Judgement,
  unit: EvaluatedUnit,
  survey: Survey,
  isIgnored: (path: string) => boolean,
): Promise<Pick<Judgement, 'summary'> & { unlikely: ReadonlySet<Diagnostic> }> {
  const partial = diagnostics.filter(
    ({ heldIn, severity }) => severity !== 'error' && heldIn?.every(({ major }) => major > 3),
  )
  if (!summary || !partial.length) return { summary, unlikely: new Set() }
  const { assumptions } = summary
  const candidates = new Set([
    ...assumptions.candidates.list.map(({ release }) => release),
    ...partial.flatMap(({ heldIn = [] }) => heldIn),
  ])
  const { unlikelyAmong } = await import('./likely.ts')
  const { unlikely, reasons: added } = await unlikelyAmong(partial, [...candidates], unit, survey, isIgnored)
  const reasons = [...assumptions.reasons, ...added]
  return { summary: { ...summary, assumptions: { ...assumptions, reasons } }, unlikely: new Set(unlikely) }
}
