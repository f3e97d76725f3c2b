import { fstatSync, writeFileSync } from 'node:fs'
import { UsageError } from '../support/usage-error.ts'

/** Says what is worth saying but is no part of the report. */
export function remark(line: string): void {
  process.stderr.write(`shiftlint: ${line}\n`)
}

/** Writes to standard output, whole or not in silence. */
export async function print(pieces: Iterable<string | Uint8Array>): Promise<void> {
  // Node's stream takes a short write to a file, as on a full disk, for a whole one.
  const isFile = fstatSync(1).isFile()
  process.stdout.on('error', () => {})
  try {
    for (const piece of pieces) {
      if (isFile) writeFileSync(1, piece)
      else
        await new Promise<void>((done, fail) => process.stdout.write(piece, (error) => (error ? fail(error) : done())))
    }
  } catch (error) {
    const { code, syscall, message } = error as NodeJS.ErrnoException
    if (!syscall) throw error
    // A reader such as `head` may close the pipe early.
    if (code !== 'EPIPE') throw new UsageError(`The output could not be written (${message.split(',')[0]}).`)
  }
}
