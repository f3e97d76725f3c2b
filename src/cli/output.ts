import { fstatSync, writeSync } from 'node:fs'
import { UsageError } from '../support/usage-error.ts'

/** Says what is worth saying but is no part of the report. */
export function remark(line: string): void {
  process.stderr.write(`shiftlint: ${line}\n`)
}

/** Writes as much as standard output takes without waiting, and gives the rest. */
function writeAtOnce(bytes: Uint8Array): Uint8Array {
  let rest = bytes
  try {
    while (rest.length) rest = rest.subarray(writeSync(1, rest))
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error
  }
  return rest
}

function writeToStream(bytes: Uint8Array): Promise<void> {
  if (!process.stdout.listenerCount('error')) process.stdout.on('error', () => {})
  return new Promise((done, fail) => process.stdout.write(bytes, (error) => (error ? fail(error) : done())))
}

/** Writes to standard output, whole or not in silence. */
export async function print(pieces: Iterable<string | Uint8Array>): Promise<void> {
  // Node's stream is slow to load, and takes a short write to a file, as on a full disk, for a whole one. A Windows
  // console needs it to show UTF-8.
  const needsStream = process.platform === 'win32' && !fstatSync(1).isFile()
  try {
    for (const piece of pieces) {
      const bytes = typeof piece === 'string' ? Buffer.from(piece) : piece
      const rest = needsStream ? bytes : writeAtOnce(bytes)
      if (rest.length) await writeToStream(rest)
    }
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException
    if (!syscall) throw error
    // A reader such as `head` may close the pipe early.
    if (code !== 'EPIPE') throw new UsageError(`The output could not be written (${message.split(',')[0]}).`)
  }
}
