import { spawn } from 'node:child_process'
import { text } from 'node:stream/consumers'

/** Bash gives CPU time to the millisecond, and GNU time the peak memory. */
const TIMED = `TIMEFORMAT='%3U %3S %3R'; time command time -f '%x %M' "$@" >/dev/null`
const SECONDS_A_ROW = 3
const BARE_NODE = { command: [process.execPath, '-e', '0'] }

// Node reads these certificates at start-up, which would flatter every ratio.
delete process.env.NODE_EXTRA_CA_CERTS

export class CouldNotRun extends Error {}

async function runOnce({ command, cwd, env }: any) {
  const child = spawn('bash', ['-c', TIMED, 'bash', ...command], {
    cwd,
    env: env && { PATH: process.env.PATH, ...env },
    stdio: ['ignore', 'ignore', 'pipe'],
  })
  const report = await text(child.stderr)
  const [exitCode, kilobytes, user, system, wall] = report.trim().split(/\s+/).slice(-5).map(Number)
  if (!(exitCode <= 1 || command[0] === 'ansible-lint'))
    throw new CouldNotRun(`${command.join(' ')} could not run:\n${report}`)
  return { cpu: user + system, wall, megabytes: kilobytes / 1024 }
}

const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1]

/** Runs a job in turn with bare Node, so that both meet the same load. `prepare` gives the job afresh for each run. */
export async function measure(prepare, leastRuns = 3) {
  const [runs, bare] = [[] as any[], [] as any[]]
  for (let spent = 0; runs.length < leastRuns || spent < SECONDS_A_ROW; spent += runs.at(-1).wall) {
    for (let count = 0; count < 3; count++) bare.push(await runOnce(BARE_NODE))
    runs.push(await runOnce(prepare()))
  }
  const cpu = median(runs.map((run) => run.cpu))
  return { cpu, ratio: cpu / median(bare.map((run) => run.cpu)), megabytes: median(runs.map((run) => run.megabytes)) }
}
