import { memoizedWeakly } from '../../support/memoized.ts'
import { isWeak } from '../../templates/provenance.ts'
import type { Rendering } from '../../templates/render.ts'
import type { Binding, Members, Scope } from '../../templates/scope.ts'

function firmBinding(binding: Binding | undefined): Binding {
  if (binding === undefined || binding === 'unknown') return 'unknown'
  if ('members' in binding) return { members: firmMembers(binding.members) }
  if ('scope' in binding) return { scope: firmScope(binding.scope) }
  return binding.trust === 'firm' ? binding : 'unknown'
}

function firmMembers(members: Members): Members {
  return { lookup: (name) => firmBinding(members.lookup(name)), names: members.names?.bind(members) }
}

/** A scope in which all is unknown that is meant to be overridden, or that has no definition. */
export const firmScope = memoizedWeakly((scope: Scope): Scope => ({
  ...firmMembers(scope),
  include: scope.include?.bind(scope),
}))

export function restsOnOverridable({ pieces, decisions }: Rendering): boolean {
  return pieces.some(({ from }) => isWeak(from)) || decisions.some(({ from }) => isWeak(from))
}
