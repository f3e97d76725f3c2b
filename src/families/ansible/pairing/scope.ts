import { memoized } from '../../../support/memoized.ts'
import { parentOf } from '../../../support/paths.ts'
import type { Binding, Scope } from '../../../templates/scope.ts'
import { LOCALHOST } from './host-selection.ts'
import { effectOf, EMPTY, OPAQUE, PERHAPS, stack, type Layer } from './layers.ts'
import { foldersAt, GATHERED, magicAt, PROVIDED } from './magic.ts'
import { ANY_HOST } from './site.ts'
import type { Host, Lineage, Moment, Since } from './state.ts'

function before<Thing>(time: number, things: readonly Since<Thing>[]): Thing[] {
  return things.filter((since) => since.time < time).map(({ thing }) => thing)
}

export function scopeOf(layer: Layer, mergesMaps = false): Scope {
  const lookup = (name: string): Binding | undefined => {
    const found = layer(name)
    if (found === 'doubted') return undefined
    const isMap = typeof found === 'object' && 'value' in found && found.value.kind === 'map'
    return isMap && mergesMaps ? 'unknown' : found
  }
  return { lookup: memoized(lookup) }
}

function lowestAt({ run, host, time }: Moment): Layer {
  return host.name === ANY_HOST || time > run.blindAt ? OPAQUE : PROVIDED
}

function inventoryAt({ run, host, context, time }: Moment): Layer[] {
  const { ofGroups, ofAnyGroup, own } = host.variables(parentOf(context.play.playbook))
  return [ofGroups, time > run.regroupedAt ? effectOf(PERHAPS, ofAnyGroup) : EMPTY, own, GATHERED]
}

function factsAt({ run, host, time }: Moment): Layer[] {
  return [host.included, host.facts, run.elsewhere].flatMap((layers) => before(time, layers))
}

function extraVarsAt({ run }: Moment): Layer {
  const names = run.extraVars()
  return (name) => (names.has(name) ? 'unknown' : undefined)
}

/** Another host's variables, which include none of the play or its roles. */
function hostvarsAt(moment: Moment): Binding {
  const { run, host, time } = moment
  const { site } = run
  const isWhole = run.areHostsKnownAt(time)
  const scopeFor = (other: Host): Scope => {
    host.consulted.add(other)
    const theirs = { ...moment, host: other }
    const layers = [lowestAt(theirs), ...inventoryAt(theirs), ...factsAt(theirs), extraVarsAt(theirs), magicAt(theirs)]
    return scopeOf(stack(layers), run.config.mergesMaps)
  }
  const lookup = (name: string): Binding | undefined => {
    if (site.inventory.hosts.has(name)) return { scope: scopeFor(run.hostNamed(name)) }
    if (LOCALHOST.includes(name)) return { scope: scopeFor(run.hostNamed(site.localhost)) }
    return isWhole ? undefined : 'unknown'
  }
  return { members: { lookup, names: isWhole ? () => site.inventory.hosts.keys() : undefined } }
}

/** Ansible's order of precedence, weakest first. `ofPlay` replaces the play's variables while those are being read. */
function layersAt(moment: Moment, ofPlay = moment.context.play.varsOf(moment.host)): Layer[] {
  const { context, time } = moment
  const withDependencies = ({ role, dependencies }: Lineage) => [...dependencies, role]
  const exposed = before(time, context.play.exposed).flatMap(withDependencies)
  const chain = context.roles.map(({ role }) => role)
  const own = context.roles.slice(-1)
  const dependencies = own.flatMap((lineage) => lineage.dependencies)
  return [
    lowestAt(moment),
    ...[...exposed, ...dependencies, ...chain].map(({ defaults }) => defaults),
    ...inventoryAt(moment),
    ofPlay,
    ...exposed.map(({ vars }) => vars),
    ...chain.flatMap(({ given, vars }) => [given, vars]),
    ...dependencies.map(({ vars }) => vars),
    ...own.flatMap(({ role }) => [role.vars, role.given]),
    ...context.vars,
    ...factsAt(moment),
    ...chain.map(({ params }) => params),
    ...context.params,
    extraVarsAt(moment),
    magicAt(moment),
    (name) => (name === 'hostvars' ? hostvarsAt(moment) : undefined),
  ]
}

/** The variables of a task. */
export function scopeAt(moment: Moment): Scope {
  return scopeOf(stack(layersAt(moment)), moment.run.config.mergesMaps)
}

/** The same, for the name of a file. */
export function pathScopeAt(moment: Moment, ofPlay?: Layer): Scope {
  return scopeOf(stack([...layersAt(moment, ofPlay), foldersAt(moment)]), moment.run.config.mergesMaps)
}

/** Where a task's files are sought: its roles from the innermost, its own folder, and the playbook's. */
export function searchPathAt({ context: { roles, trail, play } }: Moment): string[] {
  const inRoles = roles.map(({ role }) => role.folder).reverse()
  return [...inRoles, ...[trail.at(-1) ?? '', play.playbook].map(parentOf)]
}
