import { hiddenBy, type Result } from '../engine/result.ts'
import type { OpenNote } from '../github/reconcile.ts'
import { digestOf } from '../report/digest.ts'

/**
 * A note is fixed only if its file was judged again with its rule on, and the finding is gone. A file that is back as
 * the base has it is no part of the change, so `check` is asked for it.
 */
export async function fixedNotes(
  earlier: readonly OpenNote[],
  result: Result,
  check: ((paths: string[]) => Promise<Result>) | undefined,
): Promise<(note: OpenNote) => boolean> {
  const checked = new Set(result.files.map(({ path }) => path))
  const unchecked = new Set(
    earlier.flatMap(({ findings }) => findings.map(({ file }) => file)).filter((path) => path && !checked.has(path)),
  )
  const results = check && unchecked.size ? [result, await check([...unchecked])] : [result]

  const files = new Map(results.flatMap((each) => each.files).map((file) => [file.path, file]))
  const live = new Set(results.flatMap(({ findings, existing }) => [...findings, ...existing]).map(digestOf))
  const waived = new Set(hiddenBy(result.waivers).map(({ rule, file }) => `${rule} ${file}`))
  return ({ findings, digests }) =>
    findings.length > 0 &&
    findings.every(({ rule, file }) => files.get(file)?.wasJudgedBy(rule) && !waived.has(`${rule} ${file}`)) &&
    !digests.some((digest) => live.has(digest))
}
