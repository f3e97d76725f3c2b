import type { Datum } from './datum.ts'

/** The names that a template has set, in one block and those around it. */
export class Frame {
  readonly names = new Map<string, Datum>()
  readonly parent: Frame | undefined

  constructor(parent?: Frame) {
    this.parent = parent
  }

  ownerOf(name: string): Frame | undefined {
    return this.names.has(name) ? this : this.parent?.ownerOf(name)
  }

  get(name: string): Datum | undefined {
    return this.names.get(name) ?? this.parent?.get(name)
  }
}
