import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { contentOf, type Content } from '../snapshot/snapshot.ts'
import { LIMITS } from '../support/limits.ts'
import { tuneForReading } from '../support/tuning.ts'
import { UsageError } from '../support/usage-error.ts'
import { locateUnsaved } from './workspace.ts'

/** Standard input, or what a shell makes of `<(command)`. */
export interface Stream {
  /** The absolute path that it is judged at. */
  readonly path: string
  /** What reports call it, if not by that path. */
  readonly label: string | undefined
  readonly bytes: Buffer
  readonly content: Content
}

const STANDARD_INPUT = /^(?:-|\/dev\/stdin|\/dev\/fd\/0)$/

export function isStream(name: string): boolean {
  return STANDARD_INPUT.test(name) || /^\/(?:dev|proc\/self)\/fd\/\d+$/.test(name)
}

async function readStream(name: string, stdinName: string | undefined): Promise<Stream> {
  const isStandard = STANDARD_INPUT.test(name)
  const label = isStandard ? '<stdin>' : name
  // Without a name it gets a folder of its own, where no file can be taken for its companion.
  const path = locateUnsaved(stdinName ?? resolve(`<${label.replace(/\W/g, '')}>`, 'input'))
  const bytes = isStandard ? Buffer.concat(await process.stdin.toArray()) : readFileSync(name)
  tuneForReading(bytes.length)
  const content = contentOf(bytes.subarray(0, LIMITS.fileBytes), bytes.length > LIMITS.fileBytes)
  return { path, label: stdinName === undefined ? label : undefined, bytes, content }
}

export function readStreams(names: readonly string[], stdinName: string | undefined): Promise<Stream[]> {
  if (stdinName !== undefined && names.length !== 1)
    throw new UsageError('--stdin-filename needs exactly one `-` among the paths.')
  if (names.filter((name) => STANDARD_INPUT.test(name)).length > 1)
    throw new UsageError('Standard input can be read only once.')
  return Promise.all(names.map((name) => readStream(name, stdinName)))
}
