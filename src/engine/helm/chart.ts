import type { Input, Repository } from '../../model/pairing.ts'
import { lazy, memoized, memoizedWeakly } from '../../support/memoized.ts'
import { childOf, foldersAbove, nameOf, parentOf } from '../../support/paths.ts'
import { Field } from '../../syntax/field.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Binding, Scope } from '../../templates/scope.ts'
import type { Tree } from '../../templates/tree.ts'
import { treeOf } from '../../templates/trees.ts'
import { documentsIn, joined, layersAt, merged, valuesIn, type Layer, type Values } from './values.ts'

export interface Chart {
  readonly folder: string
  readonly name: string
  readonly parent: Chart | undefined
  /** What its `Chart.yaml` lists under `dependencies`. */
  readonly dependencies: readonly Field[]
  readonly values: Values
  readonly templates: readonly SourceFile[]
  /** Its own files that any of its templates may read. */
  readonly paths: readonly string[]
  readonly defines: () => ReadonlyMap<string, Tree>
}

export function definesIn(file: SourceFile): ReadonlyMap<string, Tree> {
  const tree = /\{\{-?\s*(?:define|block)\b/.test(file.text) ? treeOf(file, 'go', { isHelm: true }) : undefined
  return tree?.kind === 'tree' ? tree.defines : new Map()
}

const chartsIn = memoizedWeakly((repository: Repository) => {
  const chartAt = memoized(async (folder: string): Promise<Chart | undefined> => {
    const [manifestPath, valuesPath] = [childOf(folder, 'Chart.yaml'), childOf(folder, 'values.yaml')]
    const own = await repository.read([manifestPath, valuesPath])
    const [manifest, values] = [own.get(manifestPath), own.get(valuesPath)]
    if (!manifest) return undefined
    const top = new Field(documentsIn(manifest).roots[0])
    const templates = [...(await repository.read(await repository.walk(childOf(folder, 'templates')))).values()]
    const helpers = templates.filter((file) => definesIn(file).size || nameOf(file.path).startsWith('_'))
    return {
      folder,
      name: top.child('name').text ?? nameOf(folder),
      parent: nameOf(parentOf(folder)) === 'charts' ? await chartAt(parentOf(parentOf(folder))) : undefined,
      dependencies: top.child('dependencies').children,
      values: values ? valuesIn(values) : joined(),
      templates,
      paths: [manifestPath, valuesPath, ...helpers.map(({ path }) => path)],
      defines: lazy(() => new Map(helpers.flatMap((file) => [...definesIn(file)]))),
    }
  })
  return chartAt
})

/** The chart in whose `templates` a file lies. */
export async function chartOf(path: string, repository: Repository): Promise<Chart | undefined> {
  const templates = foldersAbove(path).find((folder) => nameOf(folder) === 'templates')
  return templates === undefined ? undefined : chartsIn(repository)(parentOf(templates))
}

/** From the chart that is installed down to this one. */
export function lineOf(chart: Chart): Chart[] {
  return chart.parent ? [...lineOf(chart.parent), chart] : [chart]
}

function isTurnedOff(dependency: Field | undefined, layers: readonly Layer[]): boolean {
  const steps = dependency?.child('condition').text?.split(',')[0]?.trim().split('.')
  const top = steps?.reduce(layersAt, layers).at(-1)
  return top !== undefined && top !== 'unknown' && top.value.kind === 'scalar' && top.value.value === false
}

/** The layers that a chart sees, given those on top of the installed chart's own. Nothing if it is turned off. */
function layersOf(chart: Chart, given: readonly Layer[]): Record<'own' | 'global', readonly Layer[]> | undefined {
  const { parent, values, name } = chart
  if (!parent) {
    const own = [...values.layers, ...given]
    return { own, global: layersAt(own, 'global') }
  }
  const above = layersOf(parent, given)
  const dependency = parent.dependencies.find((each) => each.child('name').text === name)
  if (!above || isTurnedOff(dependency, above.own)) return undefined
  const own = [...values.layers, ...layersAt(above.own, dependency?.child('alias').text ?? name)]
  return { own, global: [...layersAt(own, 'global'), ...above.global] }
}

/** What a template of a chart, or of none, is rendered with. */
export function inputOf(chart: Chart | undefined, given: readonly Layer[]): Input | undefined {
  const layers = chart ? layersOf(chart, given) : { own: given, global: layersAt(given, 'global') }
  if (!layers) return undefined
  const own = merged(layers.own)
  const members = typeof own === 'object' && 'members' in own ? own.members : undefined
  const lookup = (name: string): Binding | undefined =>
    name === 'global' ? merged(layers.global) : merged(layersAt(layers.own, name))
  const values = { members: { lookup, names: members?.names } }
  const charts = chart ? lineOf(chart) : []
  const scope: Scope = {
    lookup: (name) => (name === 'Values' ? values : 'unknown'),
    include: (name) => charts.map(({ defines }) => defines().get(name)).find(Boolean),
  }
  return { scope, isHelm: true }
}
