import { isNamedAsTemplate } from '../../support/template-names.ts'
import { pathMatcherOf } from '../config/globs.ts'
import type { Settings } from '../config/settings.ts'
import type { Survey } from '../discover/survey.ts'
import { ALL_PAIRINGS } from './language.ts'
import { repositoryOf } from './repository.ts'

async function statedFor(paths: readonly string[], survey: Survey, { config }: Settings): Promise<string[]> {
  const entries = config.templates.filter(({ vars }) => varsOf(vars).some((path) => paths.includes(path)))
  if (!entries.length) return []
  const matchers = await Promise.all(entries.map((entry) => pathMatcherOf(entry.paths)))
  return (await repositoryOf(survey).walk('')).filter((path) => matchers.some((matches) => matches(path)))
}

/** The `vars` of an entry of the `templates` setting, as paths of the snapshot. */
export function varsOf(written: readonly string[]): string[] {
  return written.map((path) => path.replace(/^\.?\//, ''))
}

export function mayFeed(path: string): boolean {
  return ALL_PAIRINGS.some((pairing) => pairing.mayFeed(path))
}

/** A config or manifest as it stands is neither variables nor a part of a template, unless it is an Application. */
function isFinished(path: string, survey: Survey): boolean {
  const [family, claim] = survey.claimsOn(path)[0] ?? []
  if (!claim) return false
  if (family?.selfContained?.includes(claim.kind)) return true
  const { text } = claim.file
  return /^apiVersion:/m.test(text) && !/\{[{%]|argoproj\.io\//.test(text)
}

async function pairedWith(paths: readonly string[], survey: Survey): Promise<string[]> {
  const repository = repositoryOf(survey)
  const feeding = paths.filter((path) => mayFeed(path) && !isFinished(path, survey))
  if (!feeding.length || !(await repository.walk('')).some(isNamedAsTemplate)) return []
  const found = ALL_PAIRINGS.map(async (pairing) => {
    const own = feeding.filter((path) => pairing.mayFeed(path))
    return own.length ? (await pairing.pairer()).fedBy(own, repository) : []
  })
  return (await Promise.all(found)).flat()
}

/** The files that may be templates which take their variables from these paths, which the survey has read. */
export async function fedBy(paths: readonly string[], survey: Survey, settings: Settings): Promise<string[]> {
  return [...new Set((await Promise.all([pairedWith(paths, survey), statedFor(paths, survey, settings)])).flat())]
}
