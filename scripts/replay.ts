import { writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { replay } from './replay/replay.ts'
import { reportOf } from './replay/report.ts'

const USAGE = `Replays the history of local clones, bare or not, through --since.

Usage: npm run replay -- CLONE... [options]
  --most N          the newest N commits of concern in each clone (default: 50)
  --cli FILE        the build to run (default: dist/cli.js)
  --baseline FILE   another build's cli.js, to list how the findings differ
  --json FILE       also write every commit with all its findings`

const { values, positionals: clones } = parseArgs({
  allowPositionals: true,
  options: {
    most: { type: 'string', default: '50' },
    cli: { type: 'string', default: 'dist/cli.js' },
    baseline: { type: 'string' },
    json: { type: 'string' },
  },
})
const settings = {
  most: Number(values.most),
  cli: resolve(values.cli),
  baseline: values.baseline && resolve(values.baseline),
}
if (!clones.length || !(settings.most >= 1)) {
  console.error(USAGE)
  process.exit(2)
}

const replays = clones.flatMap((clone) => {
  try {
    return replay(clone, settings)
  } catch (error) {
    console.error(`${clone} could not be replayed. ${(error as Error).message}`)
    process.exitCode = 1
    return []
  }
})
if (values.json) writeFileSync(values.json, `${JSON.stringify(replays, undefined, 2)}\n`)
console.log(reportOf(replays))
