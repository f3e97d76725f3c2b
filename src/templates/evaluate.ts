import { implied, unknownAt, Written, type Implied, type Plain, type Value } from '../syntax/value.ts'
import { itemsOf, pairsOf, truthOf, unknown, type Datum } from './datum.ts'
import { expandCondition } from './jinja/expand.ts'
import { Journal } from './journal.ts'
import { attempt, giveUp, type Budget, type Limit } from './limits.ts'
import { computedFrom, isDefinition, type Provenance, type Trust } from './provenance.ts'
import { variablesOf } from './render.ts'
import type { Definition, Scope } from './scope.ts'

interface Evaluated {
  /** That of the weakest part. */
  readonly trust: Trust
  readonly limit: Limit | undefined
}

function impliedOf(datum: Datum, at: Value, budget: Budget, parts: Provenance[]): Implied {
  parts.push(datum.from)
  const inner = (member: Datum): Implied => budget.nested(() => impliedOf(member, at, budget, parts))
  if (datum.kind === 'list' && !datum.value.isOpen) return itemsOf(datum).map(inner)
  if (datum.kind === 'map' && !datum.value.isOpen) {
    return Object.fromEntries(pairsOf(datum).map(([key, member]) => [key.value, inner(member)]))
  }
  const { origin } = datum.from
  if (!['text', 'int', 'float', 'bool', 'none'].includes(datum.kind)) {
    return new Written(unknownAt(at, datum.kind === 'unknown' ? datum.value : ''))
  }
  const isSame = origin && isDefinition(origin) && origin.kind === 'scalar' && origin.value === datum.value
  return isSame ? new Written(origin) : (datum.value as Plain)
}

/**
 * The value of an Ansible variable or task argument, with the templates in it evaluated. Its unchanged parts are the
 * definitions themselves, and the rest is implied at the place that was evaluated.
 */
export function evaluate({ value, trust }: Definition, scope: Scope): Evaluated & Definition {
  const journal = new Journal()
  const datum = variablesOf(scope, journal, true).datumOf(value, trust)
  const parts: Provenance[] = []
  const result = attempt(
    () => implied(impliedOf(datum, value, journal.budget, parts), value),
    () => unknownAt(value),
  )
  return { value: result, trust: computedFrom(parts).trust, limit: journal.budget.passed }
}

/** Whether one condition of a `when`, which has no braces, holds. Nothing where that cannot be known. */
export function evaluateCondition(value: Value, scope: Scope): Evaluated & { holds: boolean | undefined } {
  const journal = new Journal()
  const written = value.kind === 'scalar' ? String(value.value) : value.kind === 'unknown' ? value.spelling : undefined
  const variables = variablesOf(scope, journal, true)
  const datum = attempt(() => expandCondition(journal, value, written ?? giveUp(), variables), unknown)
  return { holds: truthOf(datum), trust: datum.from.trust, limit: journal.budget.passed }
}
