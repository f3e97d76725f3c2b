import { compareReleases, formatRange, formatRelease, parseRelease, type Release } from '../formats/release.ts'
import { ANSIBLE_RELEASES, INSTALLER_RELEASES } from '../model/releases.ts'
import { METHODS, type Method } from '../model/target.ts'
import { quote, quoteAll } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'
import { areRivals } from './config/target.ts'

/** What a flag or an Action input says. It outranks the top of `.shiftlint.yml`, but not its overrides. */
export interface Options {
  /** At most one 3.x release and one later one, in that order. */
  readonly releases?: readonly Release[]
  readonly method?: Method
  /** A config file that must exist, in place of an optional `.shiftlint.yml`. */
  readonly configPath?: string
  /** The job of a workflow that this run is part of, and the `owner/name` by which it uses the Action. */
  readonly job?: { readonly id?: string; readonly workflow?: string; readonly action?: string }
  readonly today: Date
  /** Told the length of each text that is read but that no file holds, as a rendering is. */
  readonly onRead?: (characters: number) => void
  /** Told how many clusters are done, of how many. */
  readonly onProgress?: (done: number, total: number) => void
}

export function choiceOf<T extends string>(name: string, text: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each === text)
  if (!choice) throw new UsageError(`${name} is ${quote(text)}, but must be ${quoteAll(choices)}.`)
  return choice
}

export function methodOf(name: string, text: string): Method {
  return choiceOf(name, text, METHODS)
}

export function releaseOf(name: string, text: string): Release {
  const release = parseRelease(text)
  const is3x = ANSIBLE_RELEASES.some(({ major, minor }) => release?.major === major && release.minor === minor)
  if (release && (is3x || compareReleases({ ...release, patch: undefined }, INSTALLER_RELEASES[0]!) >= 0))
    return release
  const known = `${formatRange(ANSIBLE_RELEASES)}, or ${formatRange(INSTALLER_RELEASES)} and later`
  throw new UsageError(`${name} is ${quote(text)}, but must be a release such as \`4.21\` or \`3.11.154\` (${known}).`)
}

/** The releases in a text such as `4.21, 3.11`. */
export function releasesOf(name: string, text: string): Release[] {
  const words = new Set(text.match(/[^\s,]+/g) ?? [text])
  const releases = Array.from(words, (word) => releaseOf(name, word)).sort(compareReleases)
  for (const release of releases) {
    const rivals = releases.filter((other) => areRivals(release, other)).map(formatRelease)
    if (rivals.length > 1)
      throw new UsageError(`${name} names ${quoteAll(rivals, 'and')}, but takes at most one 3.x and one later release.`)
  }
  return releases
}
