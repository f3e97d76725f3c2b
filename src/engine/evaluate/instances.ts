import type { Instance, Repository } from '../../model/pairing.ts'
import { groupBy } from '../../support/grouping.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { pathMatcherOf, type Matcher } from '../config/globs.ts'
import type { Settings } from '../config/settings.ts'
import { mainPathOf, type Selection } from '../discover/selection.ts'
import type { Survey } from '../discover/survey.ts'
import { varsOf } from './feeds.ts'
import { ALL_PAIRINGS } from './language.ts'
import { repositoryOf } from './repository.ts'
import { INPUT_KIND, type EvaluatedUnit, type Templating } from './units.ts'

/** An entry of the `templates` setting. */
interface Statement {
  readonly matches: Matcher
  readonly vars: readonly string[]
}

type Found = Pick<Templating, 'why' | 'missing' | 'inputs'> & { readonly instances: readonly Instance[] }

async function instancesOf(
  templates: readonly SourceFile[],
  language: string | undefined,
  statements: readonly Statement[],
  repository: Repository,
): Promise<Found> {
  const pairer = await ALL_PAIRINGS.find((pairing) => pairing.language === language)?.pairer()
  if (!pairer) return { instances: [] }
  const stated = statements.filter(({ matches }) => templates.some(({ path }) => matches(path)))
  if (!stated.length) {
    const paired = await pairer.pair(templates, repository)
    return 'why' in paired ? { ...paired, instances: [] } : { instances: paired }
  }
  const named = stated.flatMap(({ vars }) => vars)
  const files = await repository.read(named)
  const whole = stated.filter(({ vars }) => vars.every((path) => files.has(path)))
  const instances = whole.map(async ({ matches, vars }): Promise<Instance> => {
    const own = vars.flatMap((path) => files.get(path) ?? [])
    const matched = templates.filter(({ path }) => matches(path))
    const parts = await Promise.all(matched.map((template) => pairer.stated(template, own, repository)))
    // Entries may share their last file, as they do one of secrets.
    const isTelling = (path: string): boolean => named.indexOf(path) === named.lastIndexOf(path)
    return {
      name: vars.findLast(isTelling) ?? vars.join(' + '),
      inputs: new Map(parts.flatMap(({ inputs }) => [...inputs])),
      dependsOn: [...vars, ...parts.flatMap(({ dependsOn }) => dependsOn)],
      errors: parts.flatMap(({ errors = [] }) => errors),
    }
  })
  return { instances: await Promise.all(instances), missing: named.filter((path) => !files.has(path)) }
}

async function unitsOf(
  unit: EvaluatedUnit,
  statements: readonly Statement[],
  repository: Repository,
  { isIgnored }: Selection,
): Promise<EvaluatedUnit[]> {
  const { templating } = unit
  if (!templating || isIgnored(mainPathOf(unit))) return [unit]
  const [language] = templating.languages.values()
  const templates = unit.members.flatMap(({ file }) => (templating.languages.get(file.path) === language ? file : []))
  const { instances, ...unpaired } = await instancesOf(templates, language, statements, repository)
  const uses = groupBy(
    instances.flatMap(({ dependsOn }) => [...new Set(dependsOn)]),
    (path) => path,
  )
  const files = await repository.read([...uses.keys()])
  const claims = new Map(Array.from(files, ([path, file]) => [path, { file, kind: INPUT_KIND }]))
  const clusters = instances.flatMap((instance): EvaluatedUnit[] => {
    const ownPaths = instances.length > 1 ? instance.dependsOn.filter((path) => uses.get(path)?.length === 1) : []
    if (ownPaths.length && ownPaths.every(isIgnored)) return []
    const dependsOn = [...unit.dependsOn, ...instance.dependsOn.flatMap((path) => claims.get(path) ?? [])]
    const sources = instance.dependsOn.flatMap((path) => files.get(path) ?? [])
    return [{ ...unit, dependsOn, templating: { ...templating, instance, ownPaths, sources } }]
  })
  const bare = { ...templating, inputs: instances[0]?.inputs, ...unpaired, isPaired: instances.length > 0 }
  return [{ ...unit, templating: bare }, ...clusters]
}

export async function withInstances(
  units: readonly EvaluatedUnit[],
  survey: Survey,
  { config }: Settings,
  selection: Selection,
): Promise<EvaluatedUnit[]> {
  const statements = await Promise.all(
    config.templates.map(async ({ paths, vars }) => ({ matches: await pathMatcherOf(paths), vars: varsOf(vars) })),
  )
  const repository = repositoryOf(survey)
  const all = (await Promise.all(units.map((unit) => unitsOf(unit, statements, repository, selection)))).flat()
  // Each cluster has a text of its own to be read, though no file holds it.
  for (const { templating, members } of all) if (templating?.instance) survey.onRead?.(members[0].file.text.length)
  // A template that another includes is judged with its variables there.
  const included = new Set(all.flatMap(({ templating }) => templating?.instance?.dependsOn ?? []))
  return all.map((unit) =>
    unit.templating && !unit.templating.instance && included.has(mainPathOf(unit))
      ? { ...unit, templating: { ...unit.templating, isPaired: true } }
      : unit,
  )
}
