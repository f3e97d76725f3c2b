import { MaskedFile } from '../../secrets/masked-file.ts'
import type { Vocabulary } from '../../secrets/vocabulary.ts'
import type { Snapshot } from '../../snapshot/snapshot.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Edit } from '../../syntax/value.ts'
import { keyOf, rank, type Diagnostic } from '../judge/diagnostic.ts'
import { identified, numbered, type Identified } from './finding.ts'

interface Entry extends Identified {
  readonly edits: readonly Edit[] | undefined
  readonly needsTracking: boolean
}

/** The findings of one snapshot. One that several clusters share is kept once, at its gravest. */
export class Findings {
  readonly sources = new Map<string, MaskedFile>()
  readonly #entries = new Map<string, Entry>()

  #sourceOf(file: SourceFile, vocabulary: Vocabulary): MaskedFile {
    const source = this.sources.get(file.path) ?? new MaskedFile(file, vocabulary)
    this.sources.set(file.path, source)
    return source
  }

  add(diagnostic: Diagnostic, cluster: string, vocabulary: Vocabulary, edits?: readonly Edit[]): void {
    const key = keyOf(diagnostic)
    const other = this.#entries.get(key)
    if (other && rank(other.finding.severity) >= rank(diagnostic.severity)) return
    const source = this.#sourceOf(diagnostic.place.file, vocabulary)
    const needsTracking = diagnostic.rule.needsTracking === true
    this.#entries.set(key, { ...identified(diagnostic, edits, cluster, source), edits, needsTracking })
  }

  /** In order, without those that need a tracked file and lack one, and with only the fixes that stand. */
  async list(snapshot: Snapshot, stands: (edits: readonly Edit[]) => boolean): Promise<Identified[]> {
    const entries = [...this.#entries.values()]
    const asked = new Set(entries.filter(({ needsTracking }) => needsTracking).map(({ finding }) => finding.file))
    const tracked = asked.size ? await snapshot.tracked([...asked]) : asked
    const kept = entries.filter(({ finding, needsTracking }) => !needsTracking || tracked.has(finding.file))
    return numbered(
      kept.map((entry) =>
        !entry.edits || stands(entry.edits) ? entry : { ...entry, finding: { ...entry.finding, fix: undefined } },
      ),
    )
  }
}
