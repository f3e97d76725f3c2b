import type { Instance, Pairer, Repository } from '../../model/pairing.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import { childOf, foldersAbove, isWithin, nameOf, parentOf } from '../../support/paths.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { isDocument } from '../../templates/go/documents.ts'
import { rootOf, sourcesIn, sourcesOf, valueFilesOf, valuesOf, type Source } from './applications.ts'
import { chartOf, definesIn, inputOf, lineOf, type Chart } from './chart.ts'
import { joined, valuesIn, type Values } from './values.ts'

/** One way in which a chart is installed. */
interface Release {
  readonly name: string
  readonly values: Values
  readonly paths: readonly string[]
}

/** From the chart's folder. */
const NAMED_VALUES = /^(?:values[-_./]([^/]+)|([^/]+)[-_.]values)\.ya?ml$/
/** Such a file goes with the others, and is no cluster. */
const COMMON_NAME = /^(?:global|common|shared|base|defaults?|secrets?)$/

async function releaseOf(source: Source, folder: string, repository: Repository): Promise<Release[]> {
  const root = rootOf(source, folder)
  if (root === undefined) return []
  const named = valueFilesOf(source, folder, root)
  const paths = named.filter((path) => path !== undefined)
  const files = await repository.read(paths)
  const values = valuesOf(
    source,
    named.map((path) => (path === undefined ? path : (files.get(path) ?? 'absent'))),
  )
  return [{ name: source.name, values, paths: [source.file.path, ...paths] }]
}

async function releasesByName(
  { folder, name: own }: Chart,
  taken: ReadonlySet<string>,
  repository: Repository,
): Promise<Release[]> {
  const nameIn = (path: string): string | undefined =>
    NAMED_VALUES.exec(path.slice(folder ? folder.length + 1 : 0))
      ?.slice(1)
      .find(Boolean)
  const listed = await Promise.all([repository.list(folder), repository.list(childOf(folder, 'values'))])
  const files = await repository.read(
    listed
      .flat()
      .filter((path) => nameIn(path) && !taken.has(path))
      .sort(),
  )
  const all = Array.from(files, ([path, file]) => ({
    name: nameIn(path) ?? path,
    values: valuesIn(file),
    paths: [path],
  }))
  const common = all.filter(({ name }) => COMMON_NAME.test(name))
  const named = all.filter((release) => !common.includes(release))
  return (named.length || taken.size ? named : [{ name: own, values: joined(), paths: [] }]).map((release) => ({
    name: release.name,
    values: joined(...[...common, release].map(({ values }) => values)),
    paths: [...common, release].flatMap(({ paths }) => paths),
  }))
}

/** Each Application that names the chart, and each values file beside it that none of them uses. */
const releasesOf = memoizedWeakly((repository: Repository) =>
  memoizedWeakly(async (chart: Chart): Promise<Release[]> => {
    const sources = await sourcesOf(repository)
    const applied = (await Promise.all(sources.map((source) => releaseOf(source, chart.folder, repository)))).flat()
    return [...applied, ...(await releasesByName(chart, new Set(applied.flatMap(({ paths }) => paths)), repository))]
  }),
)

function instanceOf(templates: readonly SourceFile[], chart: Chart | undefined, release: Release): Instance[] {
  const input = inputOf(chart, release.values.layers)
  if (!input) return []
  const charts = chart ? lineOf(chart) : []
  return [
    {
      name: release.name,
      inputs: new Map(templates.map(({ path }) => [path, input])),
      dependsOn: [...charts.flatMap(({ paths }) => paths), ...release.paths],
      errors: joined(...charts.map(({ values }) => values), release.values).errors,
    },
  ]
}

/** A file of named templates that another file includes gets its values there. */
function isIncluded(file: SourceFile, { templates }: Chart): boolean {
  const names = Array.from(definesIn(file)).flatMap(([name, define]) => (isDocument(define) ? name : []))
  const isIncluder = ({ path, text }: SourceFile): boolean =>
    path !== file.path && names.some((name) => text.includes(`"${name}"`))
  return nameOf(file.path).startsWith('_') && templates.some(isIncluder)
}

/** Of manifests, only an Application gives values. */
function mayGiveValues(file: SourceFile): boolean {
  const isManifest = /^apiVersion:/m.test(file.text) && /^kind:/m.test(file.text)
  return !isManifest || nameOf(file.path).startsWith('_') || sourcesIn(file).length > 0
}

async function chartsFedBy(changed: readonly string[], folders: string[], repository: Repository): Promise<string[]> {
  const files = [...(await repository.read(changed)).values()]
  const feeding = new Set(files.filter(mayGiveValues).map(({ path }) => path))
  const around = new Set([...feeding].flatMap(foldersAbove))
  const sources = feeding.size ? await sourcesOf(repository) : []
  const isFed = (folder: string): boolean =>
    sources.some((source) => {
      const root = rootOf(source, folder)
      const paths = root === undefined ? [] : [source.file.path, ...valueFilesOf(source, folder, root)]
      return paths.some((path) => path !== undefined && feeding.has(path))
    })
  return folders.filter((folder) => around.has(folder) || isFed(folder))
}

export const PAIRER: Pairer = {
  async pair(templates, repository) {
    const [main] = templates
    const chart = main && (await chartOf(main.path, repository))
    if (!chart) return { why: 'it lies in no Helm chart' }
    if (isIncluded(main, chart)) return []
    const releases = await releasesOf(repository)(lineOf(chart)[0] ?? chart)
    return releases.flatMap((release) => instanceOf(templates, chart, release))
  },

  async fedBy(changed, repository) {
    const all = await repository.walk('')
    const folders = all.filter((path) => nameOf(path) === 'Chart.yaml').map(parentOf)
    const charts = folders.length ? await chartsFedBy(changed, folders, repository) : []
    return all.filter((path) => /(?:^|\/)templates\//.test(path) && charts.some((folder) => isWithin(path, folder)))
  },

  async stated(template, vars, repository) {
    const release = { name: '', values: joined(...vars.map(valuesIn)), paths: vars.map(({ path }) => path) }
    const [instance] = instanceOf([template], await chartOf(template.path, repository), release)
    return instance ?? { inputs: new Map(), dependsOn: release.paths }
  },
}
