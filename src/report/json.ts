import type { Remedy, Result } from '../engine/result.ts'

/** Those without a secret. An edit names its file only where that is not the finding's. */
function shownOf(remedies: readonly Remedy[], home: string): object[] {
  return remedies
    .filter(({ holdsSecret }) => !holdsSecret)
    .map(({ title, edits }) => ({
      title,
      edits: edits.map(({ file, ...edit }) => (file === home ? edit : { file, ...edit })),
    }))
}

export function toJson({ files, findings }: Result): string {
  const shown = findings.map((finding) => {
    const { rule, severity, file, line, column, endLine, endColumn, message, related } = finding
    const [fix] = shownOf(finding.fix ? [finding.fix] : [], file)
    const offers = shownOf(finding.offers ?? [], file)
    return {
      rule,
      severity,
      file,
      line,
      column,
      endLine,
      endColumn,
      message,
      related: related[0],
      fix,
      offers: offers.length ? offers : undefined,
    }
  })
  return `${JSON.stringify({ files, findings: shown }, undefined, 2)}\n`
}
