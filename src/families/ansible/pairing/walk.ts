import { hasHole } from '../../../formats/placeholder.ts'
import { groupBy } from '../../../support/grouping.ts'
import { parentOf } from '../../../support/paths.ts'
import type { Value } from '../../../syntax/value.ts'
import { factsBy, includedBy } from './assignments.ts'
import { flagIn, itemsIn, listIn, memberOf, textIn } from './documents.ts'
import { ALWAYS, both, effectOf, layerOf, OPAQUE, PERHAPS, unknownNames, type Layer } from './layers.ts'
import { mayEnter } from './limits.ts'
import { importIn, playsIn } from './playbooks.ts'
import { startPlay, type Imported } from './plays.ts'
import { loadIncludedRole, loadRole, type RoleTree } from './role-tree.ts'
import { pathScopeAt, scopeOf, searchPathAt } from './scope.ts'
import { filesAt, joined, placesOf } from './search.ts'
import type { Context, Host, Moment, Run } from './state.ts'
import { targetOf, taskOf, type Task } from './tasks.ts'
import { loopIn, turnsOf, type Turn } from './turns.ts'

/** A task that renders templates, as it is reached by some hosts. */
export interface Visit {
  readonly task: Task
  readonly moments: readonly Moment[]
}

function conditionsOf(node: Value | undefined, { conditions }: { conditions: readonly Value[] }): Value[] {
  return [...conditions, ...itemsIn(memberOf(node, 'when'))]
}

/** The context inside a task, block or import. One that is tagged `never` runs only on request. */
function inside(node: Value | undefined, context: Context): Context {
  const isOnRequest = itemsIn(memberOf(node, 'tags')).some((tag) => textIn(tag) === 'never')
  const verdict = isOnRequest ? both(context.verdict, PERHAPS) : context.verdict
  return { ...context, conditions: conditionsOf(node, context), verdict }
}

/** Follows a playbook task by task, and notes what each task sets without yet evaluating it. */
export class Walk {
  readonly run: Run
  readonly visits: Visit[] = []

  constructor(playbook: string, run: Run) {
    this.run = run
    this.#playbook({ trail: [playbook], vars: [], conditions: [] })
  }

  #playbook(imported: Imported): void {
    const { run } = this
    const { trail } = imported
    const path = trail.at(-1) ?? ''
    run.sources.add(path)
    for (const entry of playsIn(path, run.files)) {
      if (run.isSpent) return
      run.steps++
      const written = importIn(entry)
      if (!written) {
        this.#play(entry, imported)
        continue
      }
      const vars = [layerOf(memberOf(entry, 'vars')), ...imported.vars]
      const next = joined(parentOf(path), run.textOf(written, () => scopeOf(OPAQUE)).text)
      if (next === undefined || !run.files.has(next) || !mayEnter(next, trail)) this.#goBlind()
      else this.#playbook({ trail: [...trail, next], vars, conditions: conditionsOf(entry, imported) })
    }
  }

  #play(node: Value, imported: Imported): void {
    const { context, hosts } = startPlay(node, imported, this.run)
    const [host] = hosts
    if (!host) return
    const moment = { run: this.run, host, context, time: this.run.time }
    const roles = itemsIn(memberOf(node, 'roles')).map((entry) => loadRole(entry, moment))
    for (const thing of roles) {
      if (thing && !this.run.config.hasPrivateRoleVars) context.play.exposed.push({ time: 0, thing })
    }
    this.#tasks(itemsIn(memberOf(node, 'pre_tasks')), context, hosts)
    for (const role of roles) this.#role(role, context, hosts)
    for (const part of ['tasks', 'post_tasks']) this.#tasks(itemsIn(memberOf(node, part)), context, hosts)
  }

  /** What the repository does not hold may define more names, but is taken not to change those that it does define. */
  #goBlind(): void {
    this.run.blindAt = Math.min(this.run.blindAt, this.run.time++)
  }

  #role(tree: RoleTree | undefined, outer: Context, hosts: readonly Host[]): void {
    if (!tree) return this.#goBlind()
    const { role, entry, needs } = tree
    const context = { ...inside(entry, outer), roles: [...outer.roles, tree] }
    for (const need of needs) this.#role(need, context, hosts)
    const isPlain = entry !== undefined && (entry.kind !== 'map' || entry.entries.size === 1) && !outer.readAt
    if (isPlain && context.play.done.has(role.folder)) return
    if (isPlain && !context.conditions.length) context.play.done.add(role.folder)
    if (role.tasks) this.#file(role.tasks, context, hosts)
  }

  #file(path: string, context: Context, hosts: readonly Host[]): void {
    const { run } = this
    run.sources.add(path)
    run.steps += 20
    const file = run.files.get(path)
    const tasks = file && mayEnter(path, context.trail) && listIn(file)
    if (tasks) return this.#tasks(tasks, { ...context, trail: [...context.trail, path] }, hosts)
    // Tasks that include themselves, or cannot be read, may set anything.
    const thing = effectOf(context.verdict, OPAQUE)
    for (const host of hosts) host.facts.push({ time: run.time, thing })
  }

  #tasks(nodes: readonly Value[], outer: Context, all: readonly Host[]): void {
    const { run } = this
    for (const node of nodes) {
      if (run.isSpent) return
      run.steps++
      const { ended } = outer.play
      const hosts = ended.size ? all.filter((host) => !ended.has(host)) : all
      const context = { ...inside(node, outer), vars: [...outer.vars, layerOf(memberOf(node, 'vars'))] }
      if (!memberOf(node, 'block')) {
        this.#task(taskOf(node), context, hosts)
        continue
      }
      this.#tasks(itemsIn(memberOf(node, 'block')), context, hosts)
      this.#tasks(itemsIn(memberOf(node, 'rescue')), { ...context, verdict: both(context.verdict, PERHAPS) }, hosts)
      this.#tasks(itemsIn(memberOf(node, 'always')), context, hosts)
    }
  }

  #task(task: Task, context: Context, hosts: readonly Host[]): void {
    const { run } = this
    const { node, action, args, sources } = task
    const registered = textIn(memberOf(node, 'register'))
    if (!action && !registered && !sources.length) return
    run.steps += hosts.length
    const time = ++run.time
    const moments = hosts.map((host) => ({ run, host, context, time }))
    const [first] = moments
    if (!first) return
    const isOnce = flagIn(memberOf(node, 'run_once'))
    const note = (kind: 'facts' | 'included', layerAt: (moment: Moment) => Layer): void => {
      const shared = isOnce ? layerAt(first) : undefined
      for (const moment of moments) {
        if (shared) moment.host.consulted.add(first.host)
        moment.host[kind].push({ time, thing: shared ?? layerAt(moment) })
      }
    }
    if (sources.length) this.visits.push({ task, moments: isOnce ? [first] : moments })
    if (action === 'add_host' || action === 'group_by') run.regroupedAt = Math.min(run.regroupedAt, time)
    if (action === 'add_host' || (action === 'set_fact' && flagIn(memberOf(node, 'delegate_facts')))) {
      run.elsewhere.push({
        time,
        thing: unknownNames([...args.keys()].filter((name) => !/^(?:name|groups?)$/.test(name))),
      })
    } else if (action === 'set_fact') note('facts', (moment) => factsBy(task, moment))
    else if (action === 'include_vars') note('included', (moment) => includedBy(task, moment))
    else if (action === 'meta') this.#meta(task, moments)
    else if (action?.startsWith('import')) this.#enter(task, first, hosts)
    else if (action?.startsWith('include')) this.#include(task, moments)
    if (registered) note('facts', () => unknownNames([registered]))
  }

  #meta({ node, args }: Task, moments: readonly Moment[]): void {
    if (!['end_host', 'end_play'].includes(textIn(args.get('')) ?? '')) return
    for (const moment of moments) {
      if (turnsOf(node, moment).next().value?.verdict.holds) moment.context.play.ended.add(moment.host)
    }
  }

  /** Its conditions and loop are evaluated once, on reaching it, and its variables are parameters. */
  #include(task: Task, moments: readonly Moment[]): void {
    const { node, args } = task
    const apply = args.get('apply')
    const turns = moments.flatMap((moment) => [...turnsOf(node, moment)])
    const isAlike = [loopIn(node)?.[1], targetOf(task)].every((part) => !part?.file.slice(part).match(/\{[{%]|^\*/))
    const kindOf = ({ verdict, context }: Turn): string => `${verdict.holds} ${verdict.trust} ${context.turns.at(-1)}`
    const groups = groupBy(turns, (turn) => (isAlike ? kindOf(turn) : turn))
    for (const group of groups.values()) {
      const [turn] = group
      if (!turn) continue
      const { context: outer, verdict } = turn
      const loopLayers = loopIn(node) ? 1 : 0
      const params = outer.params.toSpliced(outer.params.length - loopLayers, 0, layerOf(memberOf(node, 'vars')))
      const vars = [...outer.vars, layerOf(memberOf(apply, 'vars'))]
      const context = inside(apply, { ...outer, params, vars, verdict, conditions: [], readAt: turn.time })
      const hosts = group.map(({ host }) => host)
      this.#enter(task, { ...turn, context }, hosts)
    }
  }

  #enter(task: Task, moment: Moment, hosts: readonly Host[]): void {
    const { run } = this
    const { context } = moment
    const target = targetOf(task)
    if (!target) return this.#goBlind()
    if (task.action?.endsWith('role')) {
      const thing = loadIncludedRole(target, task, moment)
      const isPublic =
        flagIn(task.args.get('public')) ?? (task.action === 'import_role' && !run.config.hasPrivateRoleVars)
      // The parameters of the role that includes another beat the variables of the include.
      const inherited = context.roles.slice(-1).map(({ role }) => role.params)
      this.#role(thing, { ...context, params: [...context.params, ...inherited] }, hosts)
      if (thing && isPublic) context.play.exposed.push({ time: context.readAt, thing })
      context.play.exposed.sort((a, b) => a.time - b.time)
      return
    }
    const { text, trust } = run.textOf(target, () => pathScopeAt(moment))
    const own = [...new Set(context.trail.map(parentOf).reverse())].flatMap((folder) => joined(folder, text) ?? [])
    const paths = filesAt([...own, ...placesOf(text, searchPathAt(moment), 'tasks')], run.files)
    if (hasHole(text) || !paths.length) this.#goBlind()
    const verdict = both(context.verdict, hasHole(text) ? PERHAPS : { ...ALWAYS, trust })
    const possible = paths.filter((path) => !hasHole(text) || (/\.ya?ml$/.test(path) && !context.trail.includes(path)))
    for (const path of possible) this.#file(path, { ...context, verdict }, hosts)
  }
}
