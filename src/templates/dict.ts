import { text, unknown, type Datum, type Pair } from './datum.ts'

/** Members that are worked out only when they are asked for. */
export interface LazyMembers {
  readonly names: () => Iterable<string>
  readonly get: (name: string) => Datum | undefined
  readonly keyOf?: (name: string) => Datum
}

/** The members of a map, by the text of their keys. Never a JavaScript object, so no name reaches a prototype. */
export class Dict {
  /** It may have members that we cannot list. */
  isOpen: boolean
  #lazy: LazyMembers | undefined
  readonly #written = new Map<string, Pair>()
  #listed: Set<string> | undefined
  #removed: Set<string> | undefined

  constructor(lazy?: LazyMembers, isOpen = false) {
    this.#lazy = lazy
    this.isOpen = isOpen
  }

  static of(members: Readonly<Record<string, Datum>>): Dict {
    const dict = new Dict()
    for (const [name, member] of Object.entries(members)) dict.set(name, member)
    return dict
  }

  get #names(): Set<string> {
    return (this.#listed ??= new Set(this.#lazy?.names()))
  }

  get isEmpty(): boolean {
    return this.#names.size === 0
  }

  names(): string[] {
    return [...this.#names]
  }

  /** Nothing only where the member is known to be absent. */
  get(name: string): Datum | undefined {
    const written = this.#written.get(name)
    if (written) return written[1]
    if (this.#removed?.has(name)) return this.isOpen ? unknown() : undefined
    return this.#lazy?.get(name) ?? (this.isOpen && !this.#lazy ? unknown() : undefined)
  }

  /** Whether the member is known to be there, though its value may be unknown. */
  lists(name: string): boolean {
    return this.#names.has(name)
  }

  keyOf(name: string): Datum {
    return this.#written.get(name)?.[0] ?? this.#lazy?.keyOf?.(name) ?? text(name)
  }

  set(name: string, member: Datum, key: Datum = text(name)): void {
    this.#names.add(name)
    this.#written.set(name, [key, member])
  }

  delete(name: string): void {
    this.#names.delete(name)
    this.#written.delete(name)
    ;(this.#removed ??= new Set()).add(name)
  }

  /** After a change that we cannot follow, to one member or to any. */
  forget(name?: string): void {
    this.isOpen = true
    if (name !== undefined) return this.delete(name)
    this.#lazy = this.#listed = undefined
    this.#written.clear()
  }
}
