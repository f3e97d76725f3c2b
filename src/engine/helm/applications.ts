import { posix } from 'node:path'
import type { Repository } from '../../model/pairing.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import { isWithin, nameOf } from '../../support/paths.ts'
import { Field } from '../../syntax/field.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import { implied, unknownAt, Written, type Implied, type Value } from '../../syntax/value.ts'
import { readEmbedded } from '../../syntax/yaml/embedded.ts'
import { readYaml } from '../../syntax/yaml/read.ts'
import { resolvePlain } from '../../syntax/yaml/scalars.ts'
import { mayHoldValues } from './pairing.ts'
import { joined, valuesIn, type Layer, type Values } from './values.ts'

/** One source of an Argo CD Application, or of the template of an ApplicationSet. */
export interface Source {
  readonly name: string
  readonly file: SourceFile
  /** The chart's folder, from the root of the repository. */
  readonly path: string
  readonly helm: Field
}

export const sourcesIn = memoizedWeakly((file: SourceFile): Source[] => {
  if (!file.text.includes('argoproj.io/')) return []
  return readYaml(file, { dialect: 'go' }).roots.flatMap((root) => {
    const top = new Field(root)
    const kind = top.child('kind').text
    if (kind !== 'Application' && kind !== 'ApplicationSet') return []
    const spec = top.get(kind === 'Application' ? 'spec' : 'spec.template.spec')
    const name = top.get('metadata.name').text ?? nameOf(file.path)
    return [spec.child('source'), ...spec.child('sources').children].flatMap((source) => {
      const path = source.child('path').text
      return path ? { name, file, path: normalised(path), helm: source.child('helm') } : []
    })
  })
})

function normalised(...parts: string[]): string {
  return posix
    .join('.', ...parts)
    .replace(/\/$/, '')
    .replace(/^\.$/, '')
}

export const sourcesOf = memoizedWeakly(async (repository: Repository): Promise<Source[]> => {
  const files = await repository.read((await repository.walk('')).filter(mayHoldValues).sort())
  return [...files.values()].flatMap(sourcesIn)
})

/** The root of the repository, which may lie below the checked folder, if a source is this chart. */
export function rootOf({ path, file }: Source, chart: string): string | undefined {
  if (path && !`/${chart}`.endsWith(`/${path}`)) return undefined
  const root = chart.slice(0, chart.length - path.length).replace(/\/$/, '')
  return isWithin(file.path, root) ? root : undefined
}

/** Nothing stands for a file whose name is not known, or that is not in the repository. */
export function valueFilesOf({ helm }: Source, chart: string, root: string): (string | undefined)[] {
  const files = helm.child('valueFiles')
  const paths = files.children.map(({ value }) => {
    const written = value && value.file.slice(value).replace(/^["']|["']$/g, '')
    if (!written || /\{\{|:\/\/|.\$/.test(written)) return undefined
    const path = /^[/$]/.test(written) ? normalised(root, written.replace(/^\$[\w-]*/, '')) : normalised(chart, written)
    return path.startsWith('..') ? undefined : path
  })
  return files.count === undefined ? [...paths, undefined] : paths
}

/** As `--set a.b=c`. A position in a list makes the whole list unknown. */
function parameterLayer(parameter: Field): Layer {
  const [name, { value }] = [parameter.child('name').text, parameter.child('value')]
  if (!name || !value || name.includes('\\')) return 'unknown'
  const isTyped =
    value.kind === 'scalar' &&
    !parameter.child('forceString').flag &&
    /^(?:true|false|null|[1-9]\d*|0)$/.test(value.text)
  const isSplit = name.includes('[') || (value.kind === 'scalar' && value.text.startsWith('{'))
  const own: Value = isSplit ? unknownAt(value) : isTyped ? { ...value, value: resolvePlain(value.text, 'go') } : value
  const steps = name.replace(/\[.*/, '').split('.')
  const nested = steps.reduceRight((inner: Implied, step) => ({ [step]: inner }), new Written(own))
  return { value: implied(nested, value), trust: 'firm' }
}

function inlineLayers(helm: Field): Layer[] {
  const { value } = helm.child('valuesObject').isAbsent ? helm.child('values') : helm.child('valuesObject')
  if (!value) return helm.isUnknown ? ['unknown'] : []
  const isText = value.kind === 'scalar' || value.kind === 'unknown'
  const read = isText ? readEmbedded(value, maskTemplate(value.file.text), value.text) : undefined
  if (read?.template.hasBlocks) return ['unknown']
  return (read?.roots ?? [value]).map((root) => (root.kind === 'map' ? { value: root, trust: 'firm' } : 'unknown'))
}

/** What a source adds to its chart's own values. */
export function valuesOf({ helm }: Source, files: readonly (SourceFile | 'absent' | undefined)[]): Values {
  const maySkip = helm.child('ignoreMissingValueFiles').flag
  const read = files.map((file): Values => {
    if (typeof file === 'object') return valuesIn(file)
    return { layers: file === 'absent' && maySkip ? [] : ['unknown'], errors: [] }
  })
  const layers = [...inlineLayers(helm), ...helm.child('parameters').children.map(parameterLayer)]
  return joined(...read, { layers, errors: [] })
}
