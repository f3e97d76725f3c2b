import type { FileChange } from '../../snapshot/snapshot.ts'
import type { Survey } from './survey.ts'

/** Reads, on both sides, the unchanged files that a change puts to a new use. */
export async function readImplicated(base: Survey, head: Survey, changes: readonly FileChange[]): Promise<string[]> {
  const changed = new Set(changes.flatMap(({ after }) => after ?? []))
  const found = changes.flatMap(({ before = '', after = '' }) =>
    head.claimsOn(after).map(async ([family, { file }]) => {
      const change = { before: base.explorerFor(family).claimOn(before)?.file, after: file, changed }
      return (await family.implicatedBy?.(change, head.explorerFor(family))) ?? []
    }),
  )
  const paths = (await Promise.all(found)).flat().filter((path) => !changed.has(path))
  await base.read(paths)
  return paths
}

/** Whether some side's claim on a changed file is reason to read what belongs with it. */
export function leadsFurther(path: string, surveys: readonly Survey[]): boolean {
  return surveys.some((survey) => survey.claimsOn(path).some(([family, { file }]) => !family.isIncidental?.(file)))
}
