import { mkdir, writeFile } from 'node:fs/promises'
import { dirname } from 'node:path'
import { setOutput } from '@actions/core'
import { countOf, type Finding, type Result } from '../engine/result.ts'
import type { Home } from '../report/rule-link.ts'
import { quote } from '../support/quote.ts'
import { UsageError } from '../support/usage-error.ts'

export function setCounts(findings: readonly Finding[], hidden: readonly Finding[]): void {
  setOutput('hidden', hidden.length)
  setOutput('errors', countOf(findings, 'error'))
  setOutput('warnings', countOf(findings, 'warning'))
}

export async function writeSarif(path: string, result: Result, home: Home | undefined): Promise<void> {
  const sarif = (await import('../report/sarif.ts')).toSarif(result, home)
  try {
    await mkdir(dirname(path), { recursive: true })
    await writeFile(path, sarif)
  } catch (error) {
    throw new UsageError(`The input \`sarif-file\` names a file that cannot be written: ${quote(String(error))}.`)
  }
}
