import { hasHole } from '../../../../../formats/placeholder.ts'
import type { Context } from '../../../../../model/rule.ts'
import type { Target } from '../../../../../model/target.ts'
import { retirementOf } from '../../../facts/retired-variables.ts'
import { knownVariables } from '../../../facts/variables.ts'
import type { AnsibleCluster } from '../../../load/cluster.ts'
import { namesLike } from './spelling.ts'

/** Whether any candidate release reads the variable. It leaves the candidates undivided. */
export function mayBeRead(name: string, target: Target): boolean {
  const range = knownVariables().get(name)
  return Boolean(range && target.candidates.byRelease(range).yes.list.length)
}

/**
 * Whether something other than openshift-ansible has a use for the variable: Ansible, the team, or another variable.
 */
export function hasOtherUse(name: string, cluster: AnsibleCluster, { isOwnVariable }: Context): boolean {
  return /^ansible_(?!serv)/.test(name) || hasHole(name) || isOwnVariable(name) || cluster.templateWords().has(name)
}

/** Whether no release has ever known the name, and nothing else has a use for it. */
export function isStranger(name: string, cluster: AnsibleCluster, context: Context): boolean {
  return !knownVariables().has(name) && !retirementOf(name) && !hasOtherUse(name, cluster, context)
}

/** The variables that a name which no release knows may be meant for. */
export function meantBy(name: string, cluster: AnsibleCluster, context: Context): readonly string[] {
  if (!isStranger(name, cluster, context)) return []
  const names = namesLike(name)
  const current = names.filter((each) => mayBeRead(each, context.target))
  return current.length ? current : names
}
