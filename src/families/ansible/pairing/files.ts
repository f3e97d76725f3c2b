import { setImmediate } from 'node:timers/promises'
import type { Repository } from '../../../model/pairing.ts'
import { groupBy } from '../../../support/grouping.ts'
import { foldersAbove, parentOf } from '../../../support/paths.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import type { VariablesError } from '../../../syntax/template/stand-in.ts'
import { PAIRING_LIMITS } from './limits.ts'
import { isSample } from './samples.ts'

type ErrorFinder = (file: SourceFile) => readonly VariablesError[]

/**
 * A repository for code that cannot wait, as a scope cannot. A file that is not here yet reads as unreadable and is put
 * on order. `settle` fetches all orders in one batch and tries again, so requests grow only with the depth of includes.
 */
export class Files {
  /** How often a file was asked for in vain. */
  misses = 0
  readonly #repository: Repository
  readonly #paths: ReadonlySet<string>
  readonly #byFolder = new Map<string, string[]>()
  readonly #byParent: ReadonlyMap<string, string[]>
  readonly #read = new Map<string, SourceFile | undefined>()
  readonly #ordered = new Set<string>()
  readonly #errorFinders = new Map<string, ErrorFinder>()
  #batch: Promise<void> | undefined
  #round = 0

  constructor(repository: Repository, paths: readonly string[]) {
    this.#repository = repository
    this.#paths = new Set(paths)
    const sorted = paths.toSorted()
    this.#byParent = groupBy(sorted, parentOf)
    for (const path of sorted) {
      for (const folder of foldersAbove(path)) {
        const inside = this.#byFolder.get(folder)
        if (inside) inside.push(path)
        else this.#byFolder.set(folder, [path])
      }
    }
  }

  has(path: string): boolean {
    return this.#paths.has(path)
  }

  /** At any depth, in order. */
  under(folder: string): readonly string[] {
    return this.#byFolder.get(folder) ?? []
  }

  directlyIn(folder: string): readonly string[] {
    return this.#byParent.get(folder) ?? []
  }

  /** Nothing for a file that is absent, or cannot be read whole. `errorsOf` is kept for `errorsIn`. */
  get(path: string, errorsOf?: ErrorFinder): SourceFile | undefined {
    if (errorsOf) this.#errorFinders.set(path, errorsOf)
    if (this.has(path) && !this.#read.has(path) && this.#read.size + this.#ordered.size < PAIRING_LIMITS.files) {
      this.#ordered.add(path)
    }
    if (this.#ordered.has(path)) this.misses++
    return this.#read.get(path)
  }

  /** The first of these places that exists. */
  first(places: readonly string[]): SourceFile | undefined {
    const path = places.find((place) => this.has(place))
    return path === undefined ? undefined : this.get(path)
  }

  /** Why those of the files that hold variables cannot be read. A sample need not be readable. */
  errorsIn(paths: readonly string[]): VariablesError[] {
    return paths.flatMap((path) => {
      const file = this.#read.get(path)
      return (file && !isSample(path) && this.#errorFinders.get(path)?.(file)) || []
    })
  }

  /** The result of the first try that misses no file. */
  async settle<Result>(work: () => Result): Promise<Result | undefined> {
    for (let round = 0; round < PAIRING_LIMITS.rounds; round++) {
      const before = this.misses
      const result = work()
      if (this.misses === before) return result
      await (this.#batch ??= this.#fetch())
    }
    return undefined
  }

  /** Templates are paired side by side, and share each batch. */
  async #fetch(): Promise<void> {
    await setImmediate()
    const paths = [...this.#ordered]
    const found = await this.#repository.read(paths)
    for (const path of paths) {
      const file = found.get(path)
      this.#read.set(path, file?.saved.failure || file?.saved.isCut ? undefined : file)
      this.#ordered.delete(path)
    }
    this.#round++
    this.#batch = undefined
  }

  /** Like `memoized`, but a result that missed a file lasts only until the next batch is here. */
  memoized<Key, Result>(resultOf: (key: Key) => Result): (key: Key) => Result {
    const results = new Map<Key, { result: Result; round: number | undefined }>()
    return (key) => {
      const known = results.get(key)
      if (known?.round === this.#round) this.misses++
      if (known && (known.round ?? this.#round) === this.#round) return known.result
      const before = this.misses
      const result = resultOf(key)
      results.set(key, { result, round: this.misses === before ? undefined : this.#round })
      return result
    }
  }
}
