import type { Value } from '../../../syntax/value.ts'
import { memberOf } from './documents.ts'
import { mayEnter } from './limits.ts'
import { findRole, roleAt, type Role } from './roles.ts'
import { pathScopeAt } from './scope.ts'
import type { Lineage, Moment } from './state.ts'
import type { Task } from './tasks.ts'

/** A role with the roles that run before it. */
export interface RoleTree extends Lineage {
  /** What names it in a list of roles. */
  readonly entry: Value | undefined
  /** Nothing for one that is not in the repository. */
  readonly needs: readonly (RoleTree | undefined)[]
}

function load(name: Value, moment: Moment, above: readonly Role[], entry?: Value, task?: Task): RoleTree | undefined {
  const { run, context } = moment
  const { text } = run.textOf(name, () => pathScopeAt(moment))
  const parent = above.at(-1) ?? context.roles.at(-1)?.role
  const folder = findRole(text, context.play.playbook, parent, run.config, run.files)
  const trail = above.map((role) => role.folder)
  run.steps += 20
  if (folder === undefined || run.isSpent || !mayEnter(folder, trail)) return undefined
  const role = roleAt(folder, run.files, entry ?? task?.node, task?.args)
  for (const path of role.sources) run.sources.add(path)
  const needs = role.dependencies.map((each) => loadRole(each, moment, [...above, role]))
  const dependencies = needs.flatMap((need) => (need ? [...need.dependencies, need.role] : []))
  return { role, dependencies, entry, needs }
}

/** For an entry of a play's `roles`, or of the `dependencies` of the roles `above`. */
export function loadRole(entry: Value, moment: Moment, above: readonly Role[] = []): RoleTree | undefined {
  return load(memberOf(entry, 'role') ?? memberOf(entry, 'name') ?? entry, moment, above, entry)
}

export function loadIncludedRole(name: Value, task: Task, moment: Moment): RoleTree | undefined {
  return load(name, moment, [], undefined, task)
}
