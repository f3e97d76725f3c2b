import type { Unit } from '../../model/family.ts'
import { groupBy } from '../../support/grouping.ts'
import type { Edit } from '../../syntax/value.ts'
import type { Judgement } from '../judge/judge.ts'

function ballotOf(edits: readonly Edit[]): string {
  return JSON.stringify(edits.map(({ file, start, end, text }) => [file.path, start, end, text]))
}

/**
 * A fix to a file that several clusters read stands only if each of them asks for it and has checked it. Otherwise it
 * would change a cluster that was right as it was.
 */
export class SharedFixes<U extends Unit> {
  readonly #holders: ReadonlyMap<string, { unit: U }[]>
  readonly #heard = new Set<U>()
  readonly #readers = new Map<string, number>()
  readonly #votes = new Map<string, number>()
  readonly #contested = new Set<string>()

  constructor(units: readonly U[]) {
    const holdings = units.flatMap((unit) => unit.members.map(({ file }) => ({ unit, path: file.path })))
    this.#holders = groupBy(holdings, ({ path }) => path)
  }

  #isShared(path: string): boolean {
    return (this.#holders.get(path)?.length ?? 0) > 1
  }

  hear(unit: U, { files }: Judgement, fixes: Iterable<readonly Edit[]>): void {
    this.#heard.add(unit)
    for (const { file, isUnused } of files)
      if (!isUnused && this.#isShared(file.path)) this.#readers.set(file.path, (this.#readers.get(file.path) ?? 0) + 1)
    const shared = [...fixes].filter((edits) => edits.some(({ file }) => this.#isShared(file.path)))
    for (const { file } of shared.flat()) this.#contested.add(file.path)
    for (const ballot of new Set(shared.map(ballotOf))) this.#votes.set(ballot, (this.#votes.get(ballot) ?? 0) + 1)
  }

  /** The units outside the run that hold a file with a fix. */
  get unheard(): U[] {
    const holders = [...this.#contested].flatMap((path) => this.#holders.get(path) ?? [])
    return [...new Set(holders.map(({ unit }) => unit))].filter((unit) => !this.#heard.has(unit))
  }

  isAgreed(edits: readonly Edit[]): boolean {
    const readers = Math.max(...edits.map(({ file }) => this.#readers.get(file.path) ?? 0))
    return readers <= 1 || (this.#votes.get(ballotOf(edits)) ?? 0) >= readers
  }
}
