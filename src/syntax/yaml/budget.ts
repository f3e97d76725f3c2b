import { LIMITS } from '../../support/limits.ts'
import type { SourceFile } from '../source.ts'

/** What is left of a file's limits. Its documents, and those embedded in them, all draw on it. */
export interface Budget {
  tokens: number
  aliasedValues: number
}

const budgets = new WeakMap<SourceFile, Budget>()

/** A whole budget, for a reading of the file from its start. */
export function newBudget(file: SourceFile): Budget {
  const budget = { tokens: LIMITS.tokens, aliasedValues: LIMITS.aliasedValues }
  budgets.set(file, budget)
  return budget
}

/** What the latest reading of a file has left. */
export function budgetLeft(file: SourceFile): Budget {
  return budgets.get(file) ?? newBudget(file)
}
