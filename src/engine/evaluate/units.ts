import type { Unit } from '../../model/family.ts'
import type { Input, Instance, Pairing } from '../../model/pairing.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { Settings } from '../config/settings.ts'
import type { Selection } from '../discover/selection.ts'
import type { FamilyUnit, Survey } from '../discover/survey.ts'
import { fedBy } from './feeds.ts'
import { languageOf } from './language.ts'

/** As reports name a file that gives templates their values. */
export const INPUT_KIND = 'template-vars'

/** How the templates of a unit are rendered. Each is judged once with nothing known, and once for each instance. */
export interface Templating {
  /** By the paths of the members that are templates. */
  readonly languages: ReadonlyMap<string, Pairing['language']>
  /** What the family linked it with, which is all that the family may see. */
  readonly linked: Unit['dependsOn']
  readonly instance?: Instance
  /** The files that the instance depends on. */
  readonly sources?: readonly SourceFile[]
  /** The paths that no other instance of these templates depends on. */
  readonly ownPaths?: readonly string[]
  /** Nothing is known here, and other units are the clusters. */
  readonly isPaired?: boolean
  /** With nothing known, the settings still are. */
  readonly inputs?: ReadonlyMap<string, Input>
  /** Why no variables were found, as a clause. */
  readonly why?: string
  /** Files that the `templates` setting names, and that do not exist. */
  readonly missing?: readonly string[]
}

export interface EvaluatedUnit extends FamilyUnit {
  readonly templating?: Templating
}

function withTemplating(unit: FamilyUnit): EvaluatedUnit {
  const languages = unit.members.flatMap(({ file }) => {
    const language = languageOf(file, unit.family)
    return language ? [[file.path, language] as const] : []
  })
  return languages.length ? { ...unit, templating: { languages: new Map(languages), linked: unit.dependsOn } } : unit
}

async function unitsIn(survey: Survey, settings: Settings, selection: Selection): Promise<EvaluatedUnit[]> {
  const units = (await survey.link()).map(withTemplating)
  if (!units.some(({ templating }) => templating)) return units
  return (await import('./instances.ts')).withInstances(units, survey, settings, selection)
}

/** The survey's units, and after each that has templates one more for each set of their variables. */
export async function evaluatedUnits(
  survey: Survey,
  settings: Settings,
  selection: Selection,
): Promise<EvaluatedUnit[]> {
  const units = await unitsIn(survey, settings, selection)
  const inputs = new Set(units.flatMap(({ templating }) => templating?.instance?.dependsOn ?? []))
  if (!inputs.size) return units
  // Other templates that read the same variables have a say on a fix to them.
  const known = new Set(survey.paths)
  await survey.read((await fedBy([...inputs], survey, settings)).filter((path) => !selection.isIgnored(path)))
  const others = survey.paths.filter((path) => !known.has(path))
  if (!others.length) return units
  await survey.grow(others)
  return unitsIn(survey, settings, selection)
}
