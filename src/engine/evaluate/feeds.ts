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

/** The files that may be templates which take their variables from these paths. */
export async function fedBy(paths: readonly string[], survey: Survey, settings: Settings): Promise<string[]> {
  const found = ALL_PAIRINGS.map(async (pairing) => {
    const own = paths.filter((path) => pairing.mayFeed(path))
    return own.length ? (await pairing.pairer()).fedBy(own, repositoryOf(survey)) : []
  })
  return [...new Set((await Promise.all([...found, statedFor(paths, survey, settings)])).flat())]
}
