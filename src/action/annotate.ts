import { error, notice, warning } from '@actions/core'
import type { Finding } from '../engine/result.ts'
import { annotationOf } from '../report/annotations.ts'
import { gravestFirst } from '../report/wording.ts'

const COMMANDS = { error, warning, notice }

/** The runner shows ten of each severity beside the code, and all of them in the log, which leaves out the file. */
export function annotate(findings: readonly Finding[]): void {
  for (const finding of gravestFirst(findings)) {
    const { text, properties } = annotationOf(finding)
    COMMANDS[finding.severity](text, properties)
  }
}
