import { hasHole } from '../../../formats/placeholder.ts'
import type { Instance } from '../../../model/pairing.ts'
import { groupBy } from '../../../support/grouping.ts'
import { memoized } from '../../../support/memoized.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { renderAhead } from '../../../templates/render-ahead.ts'
import { treeOf } from '../../../templates/trees.ts'
import type { Files } from './files.ts'
import { rendersOf, type Render } from './renders.ts'
import type { Walk } from './walk.ts'

/** The renders that make one cluster, starting with the one that names it. */
export type Cluster = readonly [readonly [SourceFile, Render], ...(readonly [SourceFile, Render])[]]

/** The render of another template that goes with `main`: for the same host, and into the same folder. */
function partnerOf(main: Render, isAlone: boolean, others: readonly Render[]): Render | undefined {
  if (isAlone && others.length === 1) return others[0]
  const folder = main.destination()
  const beside = others.filter((other) => other.destination() === folder)
  const sameTurn = beside.find(({ turn }) => turn.context.turns.join() === main.turn.context.turns.join())
  return hasHole(folder) || beside.length > 1 ? sameTurn : beside[0]
}

export function clustersIn(walk: Walk, templates: readonly SourceFile[]): Cluster[] {
  const rendered = templates
    .map((template) => ({ template, byHost: groupBy(rendersOf(template, walk), ({ turn }) => turn.host) }))
    .filter(({ byHost }) => byHost.size)
  const [first, ...rest] = rendered
  if (!first) return []
  return [...first.byHost].flatMap(([host, renders]) =>
    renders.map((main): Cluster => {
      const partners = rest.flatMap(({ template, byHost }) => {
        const partner = partnerOf(main, renders.length === 1, byHost.get(host) ?? [])
        return partner ? [[template, partner] as const] : []
      })
      return [[first.template, main], ...partners]
    }),
  )
}

/** The same for clusters that come to the same text from the same definitions. Rendering also finds what they read. */
function outcomeOf(cluster: Cluster): string {
  const outcomes = cluster.map(([template, { scope, settings }]) => {
    const tree = treeOf(template, 'jinja', settings)
    if (tree.kind !== 'tree') return template.path
    const { text, used, pieces } = renderAhead(tree, scope)
    const places = [...used].flatMap(({ file, start, isImplied }) => (isImplied ? [] : [`${file.path}:${start}`]))
    return [template.path, text, ...places, pieces.map(({ from }) => from.trust[0]).join('')].join('\n')
  })
  return outcomes.join('\0')
}

function sourcesOf(cluster: Cluster): string[] {
  const [[, { turn }]] = cluster
  const hosts = new Set([turn.host])
  for (const host of hosts) for (const other of host.consulted) hosts.add(other)
  return [turn.run, ...hosts].flatMap(({ sources }) => [...sources])
}

/** Its host, then what may tell it from others of that host. */
function traitsOf([[, { turn }]]: Cluster): string[] {
  const { host, context, run } = turn
  const [playbook = ''] = context.trail
  const items = context.turns.length ? ` item ${context.turns.map((index) => index + 1).join('.')}` : ''
  return [host.name || playbook, items, ` in ${run.site.paths[0]}`, ` by ${playbook}`]
}

function namesOf(clusters: readonly Cluster[]): string[] {
  const all = clusters.map(traitsOf)
  const byHost = groupBy(all, ([host]) => host)
  const tells = memoized((host: string | undefined): boolean[] => {
    const [first = [], ...others] = byHost.get(host) ?? []
    return first.map((trait, index) => !index || others.some((other) => other[index] !== trait))
  })
  const counts = new Map<string, number>()
  return all.map((traits) => {
    const name = traits.filter((_, index) => tells(traits[0])[index]).join('')
    const count = (counts.get(name) ?? 0) + 1
    counts.set(name, count)
    return count > 1 ? `${name} (${count})` : name
  })
}

export function instancesOf(clusters: readonly Cluster[], files: Files): Instance[] {
  const alike = [...groupBy(clusters, outcomeOf).values()]
  const firsts = alike.flatMap((group) => group.slice(0, 1))
  const names = namesOf(firsts)
  return firsts.map((first, index) => {
    const inputs = new Map(first.map(([{ path }, { scope, settings }]) => [path, { scope, settings }]))
    const dependsOn = [...new Set(alike[index]?.flatMap(sourcesOf))]
    return { name: names[index] ?? '', inputs, dependsOn, errors: files.errorsIn(dependsOn) }
  })
}
