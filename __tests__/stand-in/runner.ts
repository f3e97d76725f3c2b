import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { text } from 'node:stream/consumers'
import { parse } from 'yaml'
import type { GitHub } from './server.ts'

const ROOT = join(import.meta.dirname, '../..')
const metadata = parse(readFileSync(join(ROOT, 'action.yml'), 'utf8'))

export const BUNDLE = join(ROOT, metadata.runs.main)

export interface Step {
  /** By default, the pull request as it is now. */
  event?: { name: string; payload?: object; ref?: string; sha?: string }
  with?: Record<string, string>
  env?: Record<string, string>
  matrix?: object
  /** What earlier steps have written. */
  workspace?: Record<string, string>
}

export function pullRequestEvent({ pull, repository }: GitHub, baseSha = repository.resolve('main')) {
  const pull_request = { number: pull.number, head: { sha: pull.head }, base: { ref: 'main', sha: baseSha } }
  return { name: 'pull_request', payload: { pull_request } }
}

/** Lays out a job as the runner would: a working folder, the event, and the environment for `BUNDLE`. */
export function prepareJob(github: GitHub, { event = pullRequestEvent(github), ...step }: Step = {}) {
  const cwd = mkdtempSync(join(github.folder, 'job-'))
  const file = (name: string, content = '') => (writeFileSync(join(cwd, name), content), join(cwd, name))
  const workspace = join(cwd, 'workspace')
  mkdirSync(workspace)
  for (const [path, content] of Object.entries(step.workspace ?? {})) {
    mkdirSync(dirname(join(workspace, path)), { recursive: true })
    writeFileSync(join(workspace, path), content)
  }
  const expressions = {
    '${{ github.token }}': 'workflow',
    '${{ toJSON(matrix) }}': JSON.stringify(step.matrix ?? null, undefined, 2),
  }
  const inputs = Object.entries<{ default?: string }>(metadata.inputs).map(([name, input]) => [
    `INPUT_${name.toUpperCase()}`,
    step.with?.[name] ?? expressions[input.default!] ?? input.default ?? '',
  ])
  const env = {
    ...Object.fromEntries(inputs),
    GITHUB_ACTION_REPOSITORY: 'acme/shiftlint',
    GITHUB_ACTION: '__acme_shiftlint',
    GITHUB_JOB: 'lint',
    GITHUB_RUN_ID: '42',
    GITHUB_WORKFLOW_REF: `${github.name}/.github/workflows/lint.yml@refs/pull/${github.pull.number}/merge`,
    GITHUB_WORKSPACE: workspace,
    GITHUB_ACTION_REF: 'v1',
    GITHUB_API_URL: `http://127.0.0.1:${github.port}${github.apiPath}`,
    GITHUB_SERVER_URL: 'https://github.example.com',
    GITHUB_REPOSITORY: github.name,
    GITHUB_REF: event.ref,
    // On a pull request this is a test merge, or the default branch, and never the commit to check.
    GITHUB_SHA: event.sha ?? 'f'.repeat(40),
    GITHUB_EVENT_NAME: event.name,
    GITHUB_EVENT_PATH: file('event.json', JSON.stringify({ repository: { default_branch: 'main' }, ...event.payload })),
    GITHUB_OUTPUT: file('output'),
    GITHUB_STEP_SUMMARY: file('summary'),
    ...step.env,
  }
  return { cwd, env }
}

/** The commands that the runner would obey: `::name::` at the start of a line, or else `##[name]` anywhere in it. */
function commandsIn(log: string) {
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const match = /^\s*::([\w-]+) ?(.*?)::(.*)$/s.exec(line) ?? /##\[([\w-]+) ?(.*?)\](.*)$/s.exec(line)
    if (!match) return []
    const properties = match[2].split(',').map((pair) => pair.split(/=(.*)/s, 2).map(decodeURIComponent))
    return {
      ...Object.fromEntries(properties.filter(([key]) => key)),
      command: match[1],
      message: decodeURIComponent(match[3]),
    }
  })
}

/** Runs the built Action against the stand-in. Its waits take no time, and are added up in `secondsWaited`. */
export async function runAction(github: GitHub, step?: Step) {
  const job = prepareJob(github, step)
  const firstRequest = github.requests.length
  const child = spawn(process.execPath, ['--require', join(import.meta.dirname, 'skip-waits.cjs'), BUNDLE], job)
  const expire = () => child.kill('SIGUSR2')
  github.on('silence', expire)
  const [stdout, stderr, [exitCode]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')])
  github.off('silence', expire)
  if (github.violations.length) throw github.violations[0]
  if (stderr) throw new Error(stderr)

  const read = (name: string) => readFileSync(join(job.cwd, name), 'utf8')
  const commands = commandsIn(stdout)
  return {
    exitCode,
    log: stdout,
    commands,
    annotations: commands.filter(({ file }) => file),
    outputs: Object.fromEntries(Array.from(read('output').matchAll(/^(\w+)<<.*\n(.*)$/gm), (match) => match.slice(1))),
    summary: read('summary'),
    requests: github.requests.slice(firstRequest),
    secondsWaited: Number(read('waited')),
    read,
  }
}
