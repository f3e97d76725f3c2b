import { MaskedFile } from '../../secrets/masked-file.ts'
import { Vocabulary } from '../../secrets/vocabulary.ts'
import type { Snapshot } from '../../snapshot/snapshot.ts'
import { groupBy } from '../../support/grouping.ts'
import type { Place, SourceFile } from '../../syntax/source.ts'
import type { Edit } from '../../syntax/value.ts'
import type { PrintedValues } from '../evaluate/printed-values.ts'
import { keyOf, rank, type Diagnostic } from '../judge/diagnostic.ts'
import type { Repair } from '../judge/fixes.ts'
import { identified, numbered, type Identified } from './finding.ts'

interface Entry {
  readonly diagnostic: Diagnostic
  readonly cluster: string
  readonly repairs: readonly Repair[]
  /** The sets of variables with which it arose. */
  readonly instances: string[]
}

/** The names in a file of variables are the author's, so only where a value flows tells whether it may be shown. */
export const NO_KNOWN_KEYS = new Vocabulary({})

/** A definition that clashes with another value in each of two clusters has two faults. */
function entryKeyOf(diagnostic: Diagnostic): string {
  const { instance, related, usedAt } = diagnostic
  const others = instance === undefined ? [] : related.filter(({ place }) => place !== usedAt)
  return [keyOf(diagnostic), ...others.map(({ place }) => `${place.start} ${place.file.path}`)].join('\n')
}

/** Without the parsed values that its places and its fix lead to, so that those can go. */
function detached(diagnostic: Diagnostic): Diagnostic {
  const bare = ({ file, start, end }: Place): Place => ({ file, start, end })
  const { place, related } = diagnostic
  return {
    ...diagnostic,
    place: bare(place),
    related: related.map((each) => ({ label: each.label, place: bare(each.place) })),
    fix: undefined,
    offers: undefined,
  }
}

/** The findings of one snapshot. One that several clusters share is kept once, at its gravest. */
export class Findings {
  readonly sources = new Map<string, MaskedFile>()
  readonly #entries = new Map<string, Entry>()
  readonly #vocabularies = new Map<string, Vocabulary>()
  readonly #printed: PrintedValues[] = []

  /** A variable is a secret if any cluster makes it one, so nothing is worded until all are judged. */
  addPrinted(printed: readonly PrintedValues[]): void {
    this.#printed.push(...printed)
  }

  /** Whether the template has the fault whatever its variables are. */
  #holdsForAnyVariables(diagnostic: Diagnostic): boolean {
    const own = this.#entries.get(keyOf({ ...diagnostic, place: diagnostic.usedAt ?? diagnostic.place }))
    return own !== undefined && !own.instances.length && rank(own.diagnostic.severity) >= rank(diagnostic.severity)
  }

  add(diagnostic: Diagnostic, cluster: string, vocabulary: Vocabulary, repairs: readonly Repair[] = []): void {
    const { instance, place, severity } = diagnostic
    if (instance !== undefined && this.#holdsForAnyVariables(diagnostic)) return
    for (const { file } of [place, ...repairs.flatMap(({ edits }) => edits)])
      if ((this.#vocabularies.get(file.path) ?? NO_KNOWN_KEYS) === NO_KNOWN_KEYS)
        this.#vocabularies.set(file.path, vocabulary)
    const key = entryKeyOf(diagnostic)
    const other = this.#entries.get(key)
    const lead = other ? rank(severity) - rank(other.diagnostic.severity) : 1
    const instances = instance === undefined ? [] : [instance]
    if (lead > 0) this.#entries.set(key, { diagnostic: detached(diagnostic), cluster, repairs, instances })
    else if (lead === 0 && other?.instances.length) other.instances.push(...instances)
  }

  /** In order, without those that need a tracked file and lack one, and with only the fixes that stand. */
  async list(snapshot: Snapshot, stands: (edits: readonly Edit[]) => boolean): Promise<Identified[]> {
    const entries = [...this.#entries.values()]
    const pathOf = ({ diagnostic }: Entry): string => diagnostic.place.file.path
    const asked = new Set(entries.filter(({ diagnostic }) => diagnostic.rule.needsTracking).map(pathOf))
    const tracked = asked.size ? await snapshot.tracked([...asked]) : asked
    const kept = entries.filter((entry) => !entry.diagnostic.rule.needsTracking || tracked.has(pathOf(entry)))

    const printed = kept.length ? this.#printed.flatMap((values) => values.paths.map((path) => ({ path, values }))) : []
    const printedFrom = groupBy(printed, ({ path }) => path)
    const sourceOf = (file: SourceFile): MaskedFile => {
      const { path } = file
      const known = this.sources.get(path)
      if (known) return known
      const all = printedFrom.get(path)?.map(({ values }) => values.flowsIn(path)) ?? []
      const flows = { public: all.flatMap((each) => each.public), secret: all.flatMap((each) => each.secret) }
      const source = new MaskedFile(file, this.#vocabularies.get(path) ?? NO_KNOWN_KEYS, flows)
      this.sources.set(path, source)
      return source
    }
    const standing = kept.map((entry) => ({ ...entry, repairs: entry.repairs.filter(({ edits }) => stands(edits)) }))
    for (const { diagnostic, repairs } of standing)
      for (const place of [diagnostic.place, ...repairs.flatMap(({ edits }) => edits)])
        sourceOf(place.file).expect(place)
    return numbered(
      standing.map(({ diagnostic, cluster, repairs, instances }) =>
        identified(diagnostic, repairs, cluster, sourceOf, [...new Set(instances)]),
      ),
    )
  }
}
