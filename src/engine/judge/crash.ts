import crash from '../../rules/file/shiftlint/crash.ts'
import { quote } from '../../support/quote.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { diagnosticAt, type Diagnostic } from './diagnostic.ts'

/** Of the error only its class and origin are told, as its message may quote a checked file. */
export function crashAt(file: SourceFile, what: string, error: unknown): Diagnostic {
  const { name, stack = '' } = error instanceof Error ? error : new Error()
  const origin = /^ {4}at .*?([\w.-]+:\d+:\d+)\)?$/m.exec(stack)?.[1] ?? 'an unknown place'
  return diagnosticAt(crash, file.firstLine, `${what} failed with ${quote(name)} at ${quote(origin)}.`, {
    consequence: 'This is a fault in shiftlint, and the cluster was not checked in full.',
    help: 'Please report it.',
    subject: what,
  })
}
