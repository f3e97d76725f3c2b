#!/usr/bin/env node
import { describeFailure } from '../engine/failure.ts'
import { remark } from './output.ts'
import { run } from './run.ts'

function giveUp(reason: string): void {
  remark(reason)
  process.exitCode = 2
}

// pre-commit runs a hook with the system's Node, whatever its age.
if (typeof process.getBuiltinModule !== 'function')
  giveUp(`Node ${process.version} is too old. Use Node 20.16, or 22.3 or later.`)
else
  run(process.argv.slice(2)).then(
    (exitCode) => (process.exitCode = exitCode),
    (error: unknown) => giveUp(describeFailure(error)),
  )
