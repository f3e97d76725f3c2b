import type { Place } from '../syntax/source.ts'
import type { Value } from '../syntax/value.ts'
import type { Datum, Undefined } from './datum.ts'
import { Budget } from './limits.ts'
import type { Tree } from './tree.ts'

/** A place where an undefined value is put to use. */
export interface UndefinedUse {
  readonly datum: Undefined
  /** It was met under no unknown condition or loop. */
  readonly isCertain: boolean
}

export interface RenderOptions {
  /** Gives each definition as it would be after a fix. */
  readonly edited?: ((definition: Value) => Value) | undefined
  /** Go's named templates that are documents come after the output, in clear, unless they show in it. */
  readonly showsDocuments?: boolean
  /** `default` replaces an unknown value too, to show what its literal would give. */
  readonly takesDefaults?: boolean | undefined
  /** A blank definition, at any depth, is there to be filled in, and so prints as unknown. */
  readonly hidesBlanks?: boolean | undefined
  /** Which unknown conditions `renderEachArm` takes one arm of. By default all. */
  readonly splits?: (condition: Place) => boolean
}

/** What one rendering has spent, read and met. */
export class Journal {
  readonly budget: Budget
  readonly used = new Set<Value>()
  /** Go's named templates, each with the dot that it was last given. */
  readonly included = new Map<Tree, Datum>()
  readonly options: RenderOptions
  undefinedUses: UndefinedUse[] = []
  /** The arm to take for each unknown condition, which learns those that are met. Without it, all arms are taken. */
  readonly choices: Map<string, boolean> | undefined

  constructor(options: RenderOptions = {}, budget = new Budget(), choices?: Map<string, boolean>) {
    this.options = options
    this.budget = budget
    this.choices = choices
  }

  /** The choices, if only one arm of this condition is to be taken. */
  choicesAt(condition: Place): Map<string, boolean> | undefined {
    return this.options.splits?.(condition) === false ? undefined : this.choices
  }
}
