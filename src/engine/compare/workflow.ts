import { posix } from 'node:path'
import { compareReleases, formatRelease, type Release } from '../../formats/release.ts'
import { METHODS } from '../../model/target.ts'
import type { Content } from '../../snapshot/snapshot.ts'
import { UsageError } from '../../support/usage-error.ts'
import { Field } from '../../syntax/field.ts'
import { SourceFile } from '../../syntax/source.ts'
import { literalTemplate } from '../../syntax/template/template.ts'
import { readYaml } from '../../syntax/yaml/read.ts'
import { areRivals } from '../config/target.ts'
import { releasesOf, type Options } from '../options.ts'
import { callsIn, type Call } from './workflow-steps.ts'

type Inputs = Pick<Options, 'releases' | 'method' | 'configPath'>
type Workflows = ReadonlyMap<string, Content>

/** What a change does to the step that this run is. */
export interface WorkflowEdit {
  readonly path: string
  /** The inputs on the base. There are none where the change adds the step. */
  readonly before: Inputs | undefined
}

interface Run extends Inputs {
  readonly path: string
  readonly job: string
}

export function isWorkflow(path: string): boolean {
  return /^\.github\/workflows\/[^/]+\.ya?ml$/.test(path)
}

/** Those of some items of which something is true, or all if it is true of none. */
function preferring<T>(items: readonly T[], holds: (item: T) => boolean): readonly T[] {
  return items.some(holds) ? items.filter(holds) : items
}

function allCallsIn(workflows: Workflows): (Call & { readonly path: string })[] {
  return [...workflows].flatMap(([path, { text }]) => {
    const reading = { dialect: 'ansible', template: literalTemplate(text), isLiteral: true } as const
    return callsIn(new Field(readYaml(new SourceFile(path, text), reading).roots[0])).map((call) => ({ ...call, path }))
  })
}

/** An expression that only the runner can answer states none. */
function releasesIn(call: Call): Release[] {
  try {
    return releasesOf('release', call.input('release') ?? '')
  } catch (error) {
    if (error instanceof UsageError) return []
    throw error
  }
}

function runsIn(workflows: Workflows, { job }: Options): Run[] {
  const calls = allCallsIn(workflows)
  const isNamed = ({ uses }: Call): boolean =>
    /shiftlint/i.test(uses) || uses.split('@')[0]?.toLowerCase() === job?.action?.toLowerCase()
  // Where no name tells, as with a workflow that calls ours or a copy in a folder, the input has to.
  const mayBeOurs = (call: Call): boolean => (!call.isStep || !job?.action) && call.input('release') !== undefined
  return calls.filter(calls.some(isNamed) ? isNamed : mayBeOurs).map((call) => {
    const config = call.input('config')
    return {
      path: call.path,
      job: call.job,
      releases: releasesIn(call),
      method: METHODS.find((method) => method === call.input('method')),
      configPath: config && posix.normalize(config),
    }
  })
}

function textOf({ releases = [], method, configPath }: Inputs): string {
  return JSON.stringify([releases.map(formatRelease), method, configPath])
}

/** The run whose release this one most likely follows: the newest below it, or else the oldest. */
function forerunnerOf(now: Release | undefined, runs: readonly Run[]): Run | undefined {
  const rivals = runs.flatMap((run) =>
    (run.releases ?? []).flatMap((release) => (now && areRivals(now, release) ? { run, release } : [])),
  )
  const sorted = rivals.toSorted((a, b) => compareReleases(a.release, b.release))
  return (sorted.findLast(({ release }) => now && compareReleases(release, now) <= 0) ?? sorted[0])?.run ?? runs[0]
}

/** Gives nothing where the changed workflows leave this run's inputs as they were. */
export function workflowEdit(base: Workflows, head: Workflows, options: Options): WorkflowEdit | undefined {
  const { job } = options
  const mayBeRunning = ([path, { text }]: [string, Content]): boolean =>
    !job?.workflow || path === job.workflow || text.includes('workflow_call')
  const isLikeThis = (run: Run): boolean => textOf(run) === textOf(options)
  const isInJob = (run: Run): boolean => run.job === job?.id

  const after = preferring(runsIn(new Map([...head].filter(mayBeRunning)), options), isInJob)
  const own = after.find(isLikeThis)
  if (!own) return undefined
  const inFile = preferring(runsIn(base, options), ({ path }) => path === own.path)
  const before = preferring(inFile, (run) => run.job === own.job)
  if (before.some(isLikeThis)) return undefined

  const alike = preferring(before, ({ configPath }) => configPath === own.configPath)
  const replaced = preferring(alike, (run) => !after.some((each) => textOf(each) === textOf(run)))
  const old = forerunnerOf(own.releases?.at(-1), replaced)
  return { path: own.path, before: old && { releases: old.releases, method: old.method, configPath: old.configPath } }
}
