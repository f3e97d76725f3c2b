import { hasHole } from '../../../formats/placeholder.ts'
import { parentOf } from '../../../support/paths.ts'
import type { Value } from '../../../syntax/value.ts'
import { chosenWeakly, varsFileAmong } from './assignments.ts'
import { itemsIn, memberOf, textIn } from './documents.ts'
import { selectHosts } from './host-selection.ts'
import { ALWAYS, layerOf, PERHAPS, stack, unknownNames, type Layer } from './layers.ts'
import { pathScopeAt, scopeOf } from './scope.ts'
import { placesOf } from './search.ts'
import { ANY_HOST } from './site.ts'
import type { Context, Host, Play, Run } from './state.ts'

/** What the `import_playbook` entries around a play give it. */
export interface Imported {
  readonly trail: readonly string[]
  /** They beat the play's own. */
  readonly vars: readonly Layer[]
  readonly conditions: readonly Value[]
}

/** Nothing where the pattern is unknown. */
function hostsOf(node: Value, vars: Layer, run: Run): Host[] | undefined {
  const scope = () => scopeOf(vars)
  const patterns = itemsIn(memberOf(node, 'hosts')).map((pattern) => run.textOf(pattern, scope).text)
  if (patterns.some(hasHole)) return undefined
  const names = selectHosts(patterns, run.site)
  const mayHaveOthers = !run.areHostsKnownAt(run.time)
  return (names.length || !mayHaveOthers ? names : [ANY_HOST]).map(run.hostNamed)
}

/** The context of a play's own tasks, and the hosts that run them. */
export function startPlay(node: Value, imported: Imported, run: Run): { context: Context; hosts: readonly Host[] } {
  const { trail, conditions } = imported
  const playbook = trail.at(-1) ?? ''
  const prompted = itemsIn(memberOf(node, 'vars_prompt')).map((prompt) => textIn(memberOf(prompt, 'name')))
  const vars = stack([layerOf(memberOf(node, 'vars')), ...imported.vars, unknownNames(prompted)])
  const time = ++run.time

  const varsOf = run.files.memoized((host: Host): Layer => {
    const moment = { run, host, context, time }
    const layers = [vars]
    for (const entry of itemsIn(memberOf(node, 'vars_files'))) {
      const names = itemsIn(entry).map((name) => run.textOf(name, () => pathScopeAt(moment, stack(layers))))
      const layer = varsFileAmong(
        names.flatMap(({ text }) => placesOf(text, [parentOf(playbook)], 'vars')),
        moment,
      )
      layers.push(names.every(({ trust }) => trust === 'firm') ? layer : chosenWeakly(layer))
    }
    return stack(layers)
  })
  const hosts = hostsOf(node, vars, run)
  const play: Play = { node, playbook, hosts, varsOf, exposed: [], done: new Set(), ended: new Set() }
  const verdict = hosts ? ALWAYS : PERHAPS
  const context = { play, trail, roles: [], vars: [], params: [], conditions, verdict, turns: [], readAt: 0 }
  const listed = run.site.hostsIn('all')
  return { context, hosts: hosts ?? (listed.length ? listed : [ANY_HOST]).map(run.hostNamed) }
}
