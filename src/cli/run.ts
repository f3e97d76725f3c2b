import { fstatSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { choiceOf, methodOf, releasesOf, type Options } from '../engine/options.ts'
import { FAIL_LEVELS, fails, type Result } from '../engine/result.ts'
import { VERSION } from '../report/rule-link.ts'
import { quote } from '../support/quote.ts'
import { tuneForReading } from '../support/tuning.ts'
import { UsageError } from '../support/usage-error.ts'
import { HELP } from './help.ts'
import { print } from './output.ts'

const OPTIONS = {
  release: { type: 'string', multiple: true },
  method: { type: 'string' },
  since: { type: 'string' },
  fix: { type: 'boolean', default: false },
  diff: { type: 'boolean', default: false },
  'stdin-filename': { type: 'string' },
  'pre-commit': { type: 'boolean', default: false },
  kind: { type: 'string' },
  config: { type: 'string' },
  format: { type: 'string', default: 'text' },
  'fail-on': { type: 'string', default: 'error' },
  help: { type: 'boolean', short: 'h' },
  version: { type: 'boolean', short: 'v' },
} as const

type Flags = ReturnType<typeof parseArgs<{ options: typeof OPTIONS }>>['values']

const FORMATS = {
  text: async (result: Result) => (await import('../report/text.ts')).toText(result, hasColour()),
  json: async (result: Result) => (await import('../report/json.ts')).toJson(result),
  sarif: async (result: Result) => (await import('../report/sarif.ts')).toSarif(result),
  markdown: async (result: Result) => (await import('../report/markdown.ts')).toMarkdown(result),
  github: async (result: Result) => (await import('../report/annotations.ts')).toWorkflowCommands(result),
  gitlab: async (result: Result) => (await import('../report/code-quality.ts')).toCodeQuality(result),
}

const PROGRESS_AFTER_MS = 500

/** Asking `process.stdout` would load Node's streams, which nothing else needs outside Windows. */
function hasColour(): boolean {
  const { FORCE_COLOR, NO_COLOR, TERM = 'dumb' } = process.env
  if (FORCE_COLOR !== undefined) return !/^(?:0|false)$/.test(FORCE_COLOR)
  if (process.platform === 'win32') return process.stdout.isTTY && process.stdout.hasColors()
  return !NO_COLOR && TERM !== 'dumb' && fstatSync(1).isCharacterDevice()
}

async function answer(text: string): Promise<number> {
  await print([text])
  return 0
}

/** Shows on a terminal how far a long run has come, and wipes that when it ends. */
function progressMeter(): Options['onProgress'] {
  let due = Date.now() + PROGRESS_AFTER_MS
  let isShown = false
  return (done, total) => {
    if (done < total ? Date.now() < due || !process.stderr.isTTY : !isShown) return
    due = Date.now() + 100
    isShown = done < total
    process.stderr.write(`\r\x1b[K${isShown ? `Checking cluster ${done + 1} of ${total}` : ''}`)
  }
}

function releasesIn({ release }: Flags): Options['releases'] {
  return release && releasesOf('--release', release.join())
}

async function check(names: readonly string[], flags: Flags): Promise<number> {
  const format = choiceOf('--format', flags.format, Object.keys(FORMATS) as (keyof typeof FORMATS)[])
  const failLevel = choiceOf('--fail-on', flags['fail-on'], FAIL_LEVELS)
  if (flags.kind !== undefined) throw new UsageError(`--kind is only for ${quote('shiftlint schema')}.`)
  if (flags.diff && (flags.fix || format !== 'text'))
    throw new UsageError('--diff prints a diff and changes nothing, so it takes neither --fix nor --format.')
  const options: Options = {
    releases: releasesIn(flags),
    method: flags.method === undefined ? undefined : methodOf('--method', flags.method),
    configPath: flags.config,
    today: new Date(),
    onRead: tuneForReading,
    onProgress: progressMeter(),
  }
  const { lint } = await import('./lint.ts')
  const { result, hasSeenAll, fixedText } = await lint({
    names,
    stdinName: flags['stdin-filename'],
    since: flags.since,
    mode: flags.diff ? 'diff' : flags.fix ? 'fix' : 'check',
    isHook: flags['pre-commit'],
    // A forge finds a file from the top of the repository, wherever the job runs.
    showsPathsFromTop: format === 'github' || format === 'gitlab',
    options,
  })
  await print(fixedText ?? [await FORMATS[format](result)])
  if (fixedText && flags.fix) process.stderr.write(await FORMATS[format](result))
  return !hasSeenAll ? 2 : Number(fails(result.findings, failLevel))
}

async function schemaText(flags: Flags): Promise<string> {
  const { schemaOf } = await import('./schema.ts')
  return `${JSON.stringify(await schemaOf(releasesIn(flags), flags.kind), undefined, 2)}\n`
}

function parse(args: string[]): { values: Flags; positionals: string[] } {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true })
  } catch (error) {
    throw new UsageError(`${(error as Error).message.split(/\.\s/)[0]}. See ${quote('shiftlint --help')}.`)
  }
}

/** Runs a command line and gives its exit code. */
export async function run(args: string[]): Promise<number> {
  const { values: flags, positionals } = parse(args)
  if (flags.help) return answer(HELP)
  if (flags.version) return answer(`${VERSION}\n`)
  const [command, operand, extra] = positionals
  // Only the very first word can be a command, so a file named `inventory` is just a path after any option.
  if (!['inventory', 'rules', 'schema'].includes(args[0] ?? '')) return check(positionals, flags)
  const surplus = command === 'schema' ? operand : extra
  if (surplus !== undefined) throw new UsageError(`${quote(`shiftlint ${command}`)} does not take ${quote(surplus)}.`)
  if (command === 'rules') return answer((await import('./rules.ts')).rulesText(operand))
  if (command === 'schema') return answer(await schemaText(flags))
  if (operand === undefined)
    throw new UsageError(
      `${quote('shiftlint inventory')} needs a path. To check a folder of that name, write ${quote('./inventory')}.`,
    )
  return (await import('./inventory.ts')).inventoryCommand(operand)
}
