// npm run bench -- [PATTERN] [--seed N] [--no-peers] [--baseline DIST]
import { spawnSync } from 'node:child_process'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { cleanUp } from './jobs.ts'
import { CouldNotRun, measure } from './measure.ts'
import { ROWS } from './rows.ts'
import { workload } from './workloads/index.ts'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: 'string', default: '1' }, 'no-peers': { type: 'boolean' }, baseline: { type: 'string' } },
})
const DIST = resolve('dist')

const isInstalled = (program) => !spawnSync(program, ['--help'], { stdio: 'ignore' }).error
const printRow = (...cells) => console.log(`| ${cells.join(' | ')} |`)

/** An older build may lack an option. */
async function baselineCell(prepare, dist, runs) {
  try {
    const { ratio, megabytes } = await measure(() => prepare(resolve(dist)), runs)
    return `${ratio.toFixed(1)}, in ${megabytes.toFixed(0)} MB`
  } catch (error) {
    if (error instanceof CouldNotRun) return 'could not run'
    throw error
  }
}

async function peersCell(prepare, peers = {}) {
  const figures: string[] = []
  for (const [peer, args] of Object.entries<string[]>(peers)) {
    if (!isInstalled(peer)) continue
    const { ratio } = await measure(() => ({ ...prepare(DIST), command: [peer, ...args] }), 1)
    figures.push(`${peer} ${ratio.toFixed(ratio < 10 ? 1 : 0)}`)
  }
  return figures.join(', ')
}

const headings = ['Workload', 'CPU s', 'Times bare Node', 'Peak MB', 'Target']
if (values.baseline) headings.push('Baseline')
if (!values['no-peers']) headings.push('Peers')
printRow(...headings)
printRow(...headings.map(() => '---'))

try {
  for (const row of ROWS.filter(({ name }) => new RegExp(positionals[0] ?? '').test(name))) {
    const prepare = await row.setUp(workload(row.workload, Number(values.seed)))
    const { cpu, ratio, megabytes } = await measure(() => prepare(DIST), row.runs)
    const cells = [row.name, cpu.toFixed(2), ratio.toFixed(1), megabytes.toFixed(0), row.target ?? '']
    if (values.baseline) cells.push(await baselineCell(prepare, values.baseline, row.runs))
    if (!values['no-peers']) cells.push(await peersCell(prepare, row.peers))
    printRow(...cells)
  }
} finally {
  cleanUp()
}
