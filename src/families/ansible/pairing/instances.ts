import { hasHole } from '../../../formats/placeholder.ts'
import type { Instance } from '../../../model/pairing.ts'
import { groupBy } from '../../../support/grouping.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { render } from '../../../templates/render.ts'
import { treeOf } from '../../../templates/trees.ts'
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
    const { text, used, pieces } = render(tree, scope)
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

/** From the plainest to the fullest. */
function namesOf([[, { turn }]]: Cluster): string[] {
  const { host, context, run } = turn
  const [playbook = ''] = context.trail
  const items = context.turns.map((index) => `item ${index + 1}`)
  const name = host.name || playbook
  const plain = [name, ...items].join(', ')
  const inInventory = run.site.paths[0] ? `${plain} in ${run.site.paths[0]}` : plain
  return [name, plain, inInventory, `${inInventory} by ${playbook}`]
}

export function instancesOf(clusters: readonly Cluster[]): Instance[] {
  const alike = [...groupBy(clusters, outcomeOf).values()].flatMap(([first, ...rest]) =>
    first ? [{ first, rest, names: namesOf(first) }] : [],
  )
  const bearers = groupBy(
    alike.flatMap((each) => [...new Set(each.names)].map((name) => ({ name, each }))),
    ({ name }) => name,
  )
  return alike.map((each) => {
    const { first, rest, names } = each
    const fullest = names.at(-1) ?? ''
    const numbered = (): string =>
      `${fullest} (${(bearers.get(fullest) ?? []).findIndex((one) => one.each === each) + 1})`
    return {
      name: names.find((name) => bearers.get(name)?.length === 1) ?? numbered(),
      inputs: new Map(first.map(([{ path }, { scope, settings }]) => [path, { scope, settings }])),
      dependsOn: [...new Set([first, ...rest].flatMap(sourcesOf))],
    }
  })
}
