import type { Finding, Remedy } from './result.ts'

/** Every path that a finding names. */
export function pathsIn({ file, related, fix, offers = [] }: Finding): string[] {
  const edits = [...(fix ? [fix] : []), ...offers].flatMap((remedy) => remedy.edits)
  return [file, ...[...related, ...edits].map((place) => place.file)]
}

/** A finding with each of those paths replaced. */
export function withPaths(finding: Finding, pathOf: (path: string) => string): Finding {
  const moved = <T extends { readonly file: string }>(place: T): T => ({ ...place, file: pathOf(place.file) })
  const withEdits = (remedy: Remedy): Remedy => ({ ...remedy, edits: remedy.edits.map(moved) })
  const { related, fix, offers } = finding
  return { ...moved(finding), related: related.map(moved), fix: fix && withEdits(fix), offers: offers?.map(withEdits) }
}
