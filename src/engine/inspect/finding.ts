import type { MaskedFile } from '../../secrets/masked-file.ts'
import { inOrderOf } from '../../support/grouping.ts'
import { listInWords, quote, sentences } from '../../support/quote.ts'
import type { Place, SourceFile } from '../../syntax/source.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import type { Repair } from '../judge/fixes.ts'
import type { Finding, Range, Remedy } from '../result.ts'

/** What a comparison needs to tell whether a finding is an old one. It holds secrets, and stays in the engine. */
type Identity = Pick<Diagnostic, 'topic' | 'substance' | 'owners' | 'problem'>

export interface Identified {
  readonly finding: Finding
  readonly identity: Identity
}

function rangeOf({ file, start, end }: Place): Range {
  const { line, column } = file.positionAt(start)
  const last = file.positionAt(end)
  return { line, column, endLine: last.line, endColumn: last.column }
}

const MOST_CLUSTERS_NAMED = 3

function clustersNamed(instances: readonly string[]): string {
  if (!instances.length) return ''
  const named = instances.slice(0, MOST_CLUSTERS_NAMED).map(quote)
  if (instances.length > named.length) named.push(`${instances.length - named.length} more`)
  return ` This is in cluster${instances.length > 1 ? 's' : ''} ${listInWords(named, 'and')}.`
}

/** A diagnostic as it may be shown, with the repairs that have passed their check. */
export function identified(
  diagnostic: Diagnostic,
  repairs: readonly Repair[],
  cluster: string,
  sourceOf: (file: SourceFile) => MaskedFile,
  instances: readonly string[],
): Identified {
  const { rule, severity, place, related, topic, value, substance, owners, problem, consequence, help, hedge } =
    diagnostic
  const source = sourceOf(place.file)
  const redacted = (text: string): string => source.redacted(text, place)
  const remedyOf = ({ title, edits }: Repair): Remedy => ({
    title: edits.reduce(
      (safe, edit) => (edit.file === place.file ? safe : sourceOf(edit.file).redacted(safe, edit)),
      redacted(title),
    ),
    edits: edits.map((edit) => ({ file: edit.file.path, ...rangeOf(edit), text: edit.text })),
    holdsSecret: edits.some((edit) => sourceOf(edit.file).hides(edit)),
  })
  const [fix] = repairs.filter(({ isSure }) => isSure).map(remedyOf)
  const offers = repairs.filter(({ isSure }) => !isSure).map(remedyOf)
  const finding: Finding = {
    rule: rule.id,
    severity,
    file: place.file.path,
    ...rangeOf(place),
    // A hedge takes nothing from the file, whose search for hidden words it would only set off.
    message: sentences(redacted(sentences(problem, consequence, help)), hedge) + clustersNamed(instances),
    related: related.map((each) => ({
      file: each.place.file.path,
      ...rangeOf(each.place),
      label: redacted(each.label),
    })),
    fix,
    ...(offers.length > 0 && { offers }),
    fingerprint: [place.file.path, rule.id, topic, redacted(value).replace(/\*+/g, '*')].join('\n'),
    cluster,
    ...(instances.length > 0 && { instances }),
  }
  return { finding, identity: { topic, substance, owners, problem } }
}

/** Puts findings in order, and numbers those of one fingerprint apart. */
export function numbered(all: readonly Identified[]): Identified[] {
  const byFile = inOrderOf<Finding>(({ file }) => file)
  const counts = new Map<string, number>()
  return all
    .toSorted(({ finding: a }, { finding: b }) => byFile(a, b) || a.line - b.line || a.column - b.column)
    .map(({ finding, identity }) => {
      const occurrence = counts.get(finding.fingerprint) ?? 0
      counts.set(finding.fingerprint, occurrence + 1)
      return { finding: { ...finding, fingerprint: `${finding.fingerprint}\n${occurrence}` }, identity }
    })
}
