import type { Place } from '../syntax/source.ts'
import type { Value } from '../syntax/value.ts'
import type { Undefined } from './datum.ts'
import { Budget } from './limits.ts'

export interface Met {
  readonly place: Place
  /** It was met under no unknown condition or loop. */
  readonly isCertain: boolean
}

/** What one rendering has spent, read and met. */
export class Journal {
  readonly budget: Budget
  readonly used = new Set<Value>()
  readonly lacking = new Set<string>()
  readonly refusals: Met[] = []
  undefinedUses: (Met & { readonly datum: Undefined })[] = []
  /** The arm to take for each unknown condition, which learns those that are met. Without it, all arms are taken. */
  readonly choices: Map<string, boolean> | undefined

  constructor(budget = new Budget(), choices?: Map<string, boolean>) {
    this.budget = budget
    this.choices = choices
  }
}
