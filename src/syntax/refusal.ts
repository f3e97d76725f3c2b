import { LIMITS } from '../support/limits.ts'
import { lastIndexAtOrBefore } from '../support/sorted.ts'
import type { Parsed, ReadError } from './parsed.ts'
import { savedFormError } from './saved-form.ts'
import type { SourceFile } from './source.ts'
import { templateIn } from './template/rendered.ts'
import { literalTemplate, type Template } from './template/template.ts'

function conflictIn(file: SourceFile): ReadError | undefined {
  const marker = file.text.search(/^\uFEFF?(?:<{7}|>{7})(?: |\r?$)/m)
  if (marker < 0) return undefined
  const problem = 'A merge conflict was left in the file. Keep one side and remove the markers.'
  return { kind: 'conflict-marker', problem, place: { file, ...file.lineAround(marker) } }
}

/** Each branch has the documents that it touches checked once more. */
function costOf({ masked, branches }: Template): number {
  if (!branches.length) return 0
  const starts = [0, ...Array.from(masked.matchAll(/^---/gm), ({ index }) => index)]
  const documentAt = (offset: number): number => lastIndexAtOrBefore(starts, offset)
  const sizes = branches.map(
    ({ start, end }) => (starts[documentAt(end) + 1] ?? masked.length) - starts[documentAt(start)]!,
  )
  return sizes.reduce((sum, size) => sum + size)
}

/** A file as it counts where something keeps it from being parsed at all. */
export function refusalOf(file: SourceFile, syntax: Parameters<typeof savedFormError>[1]): Parsed | undefined {
  const error = savedFormError(file, syntax) ?? conflictIn(file)
  if (error) return { file, template: literalTemplate(file.text), errors: [error] }
  const template = templateIn(file)
  if (costOf(template) <= LIMITS.branchesTimesBytes) return undefined
  const excess = `exceed the limit of ${LIMITS.branchesTimesBytes / 1e6} million`
  const problem = `The template's ${template.branches.length} branches times its size ${excess}, so it was not checked.`
  return { file, template, errors: [{ kind: 'limit', problem, place: file.firstLine }] }
}
