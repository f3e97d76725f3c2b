import { printable } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'

/** Why a run could not finish. Of a fault of ours only the frames are shown, as its message may quote a file. */
export function describeFailure(error: unknown): string {
  if (!(error instanceof Error)) return String(error)
  if (error instanceof UsageError || 'syscall' in error) return printable(error.message)
  const origin = error.cause instanceof Error ? error.cause : error
  const frames = origin.stack?.split('\n').filter((line) => line.startsWith('    at ')) ?? []
  const what = origin === error ? 'The run failed' : printable(error.message)
  return [`${what} (${origin.name}). This is a fault in shiftlint.`, ...frames].join('\n')
}
