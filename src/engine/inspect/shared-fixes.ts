import { ofKind } from '../../model/family.ts'
import { groupBy } from '../../support/grouping.ts'
import type { Place, Span } from '../../syntax/source.ts'
import type { Edit } from '../../syntax/value.ts'
import { INPUT_KIND, type EvaluatedUnit } from '../evaluate/units.ts'
import type { Judgement } from '../judge/judge.ts'

function ballotOf(edits: readonly Edit[]): string {
  return JSON.stringify(edits.map(({ file, start, end, text }) => [file.path, start, end, text]))
}

/**
 * A fix to a file that several clusters read stands only if each of them asks for it and has checked it. Otherwise it
 * would change a cluster that was right as it was.
 */
export class SharedFixes {
  readonly #holders: ReadonlyMap<string, { unit: EvaluatedUnit }[]>
  readonly #heard = new Set<EvaluatedUnit>()
  readonly #readers = new Map<string, number>()
  /** For each file, what each cluster of a template reads of it. Such a cluster has a say only on that. */
  readonly #stretches = new Map<string, Span[][]>()
  readonly #votes = new Map<string, number>()
  readonly #contested = new Set<string>()

  constructor(units: readonly EvaluatedUnit[]) {
    const holdings = units.flatMap((unit) => {
      const inputs = unit.templating?.instance ? ofKind(unit.dependsOn, INPUT_KIND) : []
      return [...unit.members, ...inputs].map(({ file }) => ({ unit, path: file.path }))
    })
    this.#holders = groupBy(holdings, ({ path }) => path)
  }

  #isShared(path: string): boolean {
    return (this.#holders.get(path)?.length ?? 0) > 1
  }

  hear(
    unit: EvaluatedUnit,
    { files, reads = [] }: Pick<Judgement, 'files'> & { reads?: readonly Place[] },
    fixes: Iterable<readonly Edit[]>,
  ): void {
    this.#heard.add(unit)
    const { instance, isPaired } = unit.templating ?? {}
    const stretches = groupBy(instance ? reads : [], ({ file }) => file.path)
    for (const [path, own] of stretches) {
      const all = this.#stretches.get(path) ?? []
      this.#stretches.set(path, all)
      all.push(own.map(({ start, end }) => ({ start, end })))
    }
    for (const { file, isUnused, kind } of isPaired ? [] : files) {
      if (isUnused || kind === INPUT_KIND || stretches.has(file.path) || !this.#isShared(file.path)) continue
      this.#readers.set(file.path, (this.#readers.get(file.path) ?? 0) + 1)
    }
    const shared = [...fixes].filter((edits) => edits.some(({ file }) => this.#isShared(file.path)))
    for (const { file } of shared.flat()) this.#contested.add(file.path)
    if (isPaired) return
    for (const ballot of new Set(shared.map(ballotOf))) this.#votes.set(ballot, (this.#votes.get(ballot) ?? 0) + 1)
  }

  /** The units outside the run that hold a file with a fix. */
  get unheard(): EvaluatedUnit[] {
    const holders = [...this.#contested].flatMap((path) => this.#holders.get(path) ?? [])
    return [...new Set(holders.map(({ unit }) => unit))].filter((unit) => !this.#heard.has(unit))
  }

  isAgreed(edits: readonly Edit[]): boolean {
    if (!edits.some(({ file }) => this.#isShared(file.path))) return true
    const readersOf = ({ file, start, end }: Edit): number => {
      const touches = (span: Span): boolean => span.start <= end && start <= span.end
      const clusters = this.#stretches.get(file.path)?.filter((spans) => spans.some(touches))
      return (this.#readers.get(file.path) ?? 0) + (clusters?.length ?? 0)
    }
    return (this.#votes.get(ballotOf(edits)) ?? 0) >= Math.max(...edits.map(readersOf))
  }
}
