import { posix } from 'node:path'
import { getInput, getMultilineInput } from '@actions/core'
import { choiceOf, methodOf, releasesOf, type Options } from '../engine/options.ts'
import { FAIL_LEVELS, type FailLevel } from '../engine/result.ts'
import { formatRelease } from '../formats/release.ts'
import { tuneForReading } from '../support/tuning.ts'
import { UsageError } from '../support/usage-error.ts'
import { runningJob } from './job.ts'

/** What YAML makes of an unquoted `4.10`, `4.20` and `3.10`. */
const SHORTENED_RELEASES = ['4.1', '4.2', '3.1']

export interface Inputs {
  readonly token: string
  readonly options: Options
  /** Of the workspace. With none, the event says what to check. */
  readonly paths: readonly string[]
  readonly failOn: FailLevel
  readonly report: 'introduced' | 'all'
  readonly sarifFile: string | undefined
}

function input<T>(name: string, read: (label: string, text: string) => T): T | undefined {
  const text = getInput(name)
  return text ? read(`The input \`${name}\``, text) : undefined
}

export function readInputs(): Inputs {
  const token = getInput('github-token')
  if (!token) throw new UsageError('The input `github-token` is empty. Leave it out to use the workflow token.')
  return {
    token,
    options: {
      releases: input('release', releasesOf),
      method: input('method', methodOf),
      configPath: input('config', (_, path) => posix.normalize(path)),
      job: runningJob(),
      today: new Date(),
      onRead: tuneForReading,
    },
    paths: getMultilineInput('paths').filter(Boolean),
    failOn: input('fail-on', (label, text) => choiceOf(label, text, FAIL_LEVELS)) ?? 'error',
    report: input('report', (label, text) => choiceOf(label, text, ['introduced', 'all'] as const)) ?? 'introduced',
    sarifFile: getInput('sarif-file') || undefined,
  }
}

export function doubtAboutRelease({ releases = [] }: Options): string | undefined {
  const text = releases.map(formatRelease).join()
  if (!SHORTENED_RELEASES.includes(text)) return undefined
  return (
    `The input \`release\` is \`${text}\`, which is also what YAML makes of an unquoted \`${text}0\`. ` +
    'If you mean that release, put it in quotes.'
  )
}
