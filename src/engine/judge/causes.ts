import { sentences } from '../../support/quote.ts'
import type { Place } from '../../syntax/source.ts'
import { rank, type Diagnostic } from './diagnostic.ts'

/** Drops the diagnostics whose cause another rule reports on the same line. The cause becomes as grave as they are. */
function withoutEchoes(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  if (!diagnostics.some(({ rule }) => rule.yieldsTo)) return diagnostics
  const lineKey = (id: string, { file, start }: Place): string => `${id}\n${file.path}\n${file.positionAt(start).line}`
  const byLine = new Map(diagnostics.map((diagnostic) => [lineKey(diagnostic.rule.id, diagnostic.place), diagnostic]))
  const kept = new Map(diagnostics.map((diagnostic) => [diagnostic, diagnostic]))
  for (const echo of diagnostics) {
    const cause = echo.rule.yieldsTo
      ?.map((id) => byLine.get(lineKey(id, echo.place)))
      .find((each) => each && kept.has(each))
    if (!cause) continue
    const { severity, peak, heldIn } = kept.get(echo)!
    kept.delete(echo)
    const known = kept.get(cause)!
    const graver = rank(severity) > rank(known.severity) && { severity, peak }
    kept.set(cause, { ...known, ...graver, heldIn: heldIn && known.heldIn && [...known.heldIn, ...heldIn] })
  }
  return [...kept.values()]
}

/** Folds each diagnostic at the place of a root cause into it. The gravest gives the severity and the consequence. */
function withoutEffects(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  const placeKey = ({ place }: Diagnostic): string => `${place.file.path}\n${place.start}-${place.end}`
  const causes = new Map(diagnostics.filter(({ rule }) => rule.isRootCause).map((cause) => [placeKey(cause), cause]))
  if (!causes.size) return diagnostics
  const gravest = new Map<Diagnostic, Diagnostic>()
  const kept = diagnostics.filter((diagnostic) => {
    const cause = diagnostic.rule.isRootCause ? undefined : causes.get(placeKey(diagnostic))
    if (cause && rank(diagnostic.severity) > rank((gravest.get(cause) ?? cause).severity))
      gravest.set(cause, diagnostic)
    return !cause
  })
  return kept.map((diagnostic) => {
    const effect = gravest.get(diagnostic)
    if (!effect) return diagnostic
    const { severity, peak, help, hedge } = effect
    const consequence = sentences(effect.problem, effect.consequence)
    return { ...diagnostic, severity, peak, consequence, help, hedge, heldIn: diagnostic.heldIn && effect.heldIn }
  })
}

/** One diagnostic for each cause. */
export function byCause(diagnostics: readonly Diagnostic[]): readonly Diagnostic[] {
  return withoutEchoes(withoutEffects(diagnostics))
}
