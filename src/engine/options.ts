import { compareReleases, formatRange, parseRelease, type Release } from '../formats/release.ts'
import { ANSIBLE_RELEASES, INSTALLER_RELEASES } from '../model/releases.ts'
import { METHODS, type Method } from '../model/target.ts'
import { quote, quoteAll } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'

/** What a flag or an Action input says. It outranks the top of `.shiftlint.yml`, but not its overrides. */
export interface Options {
  readonly release?: Release
  readonly method?: Method
  /** A config file that must exist, in place of an optional `.shiftlint.yml`. */
  readonly configPath?: string
  /** The job of a workflow that this run is part of, and the `owner/name` by which it uses the Action. */
  readonly job?: { readonly id?: string; readonly workflow?: string; readonly action?: string }
  readonly today: Date
  /** Told the length of each text that is read. */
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
