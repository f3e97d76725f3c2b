import { memoizedWeakly } from '../../support/memoized.ts'
import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { swallowsLineBreak } from '../../syntax/template-lines.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import { tagsIn, type Tag } from '../../syntax/template/tags.ts'
import type { Branch } from '../../syntax/template/template.ts'
import type { Edit } from '../../syntax/value.ts'
import type { Diagnostic } from './diagnostic.ts'

/** In YAML, JSON, INI and dotenv form. It covers the plain values too, so after any edit the file does not decrypt. */
const SOPS_SIGNATURE = /(?:\b|sops_)mac["']?\s*[:=]\s*["']?ENC\[/

/** Neither a signature nor bytes that are not UTF-8 would survive an edit. */
export const isEditable = memoizedWeakly(({ text, saved }: SourceFile) => !saved.flaw && !SOPS_SIGNATURE.test(text))

const templateOf = memoizedWeakly(({ text }: SourceFile) => maskTemplate(text))

const tagsOf = memoizedWeakly(({ text }: SourceFile) => {
  const tags = tagsIn(text)
  return { tags, starts: tags.map(({ start }) => start) }
})

/** The template branch that brings a diagnostic about, or else the one that it stands in. */
export function homeOf({ branch, place }: Pick<Diagnostic, 'branch' | 'place'>): Branch | undefined {
  return branch ?? templateOf(place.file).branchAt(place.start)
}

function tagBefore(file: SourceFile, offset: number): Tag | undefined {
  const { tags, starts } = tagsOf(file)
  return tags[lastIndexAtOrBefore(starts, offset - 1)]
}

/** The `if` that a branch is an `else` of, or the branch itself. */
export function firstArmOf(branch: Branch, file: SourceFile): Branch {
  const tag = tagBefore(file, branch.start)
  const before = tag?.role === 'else' ? templateOf(file).branchAt(tag.start - 1) : undefined
  return before ? firstArmOf(before, file) : branch
}

function blockTagsIn(text: string): string[] {
  return tagsIn(text).flatMap(({ role, start, end }) => (role === 'value' ? [] : text.slice(start, end)))
}

function isInsideTag(file: SourceFile, offset: number): boolean {
  const tag = tagBefore(file, offset)
  return tag !== undefined && tag.role !== 'value' && offset < tag.end
}

/** Only the author knows what a block tag or a template's comment is for, so edits may at most carry one along. */
function cutsTemplate(edits: readonly Edit[]): boolean {
  const taken = edits.flatMap((edit) => blockTagsIn(edit.file.slice(edit)))
  return (
    taken.join() !== edits.flatMap(({ text }) => blockTagsIn(text)).join() ||
    edits.some(({ file, start, end }) => isInsideTag(file, start) || isInsideTag(file, end))
  )
}

/** An edit elsewhere would act where the diagnostic does not hold, or not act where it does. */
function leavesBranch({ file, start, end }: Edit, home: Branch | undefined): boolean {
  const { branchAt } = templateOf(file)
  // What is added where a tag starts comes before the tag.
  const branches = end > start ? [branchAt(start), branchAt(end - 1)] : [branchAt(start - 1)]
  return branches.some((branch) => branch?.start !== home?.start || branch?.end !== home?.end)
}

function joinsLineAbove({ file, start, end, text }: Edit): boolean {
  return start === end && text.endsWith('\n') && file.text[start - 1] === '\n' && swallowsLineBreak(file, start - 1)
}

/** Whether edits change what a template renders in a way that a second check, which reads it masked, cannot see. */
export function harmsTemplate(edits: readonly Edit[], home: Branch | undefined): boolean {
  return cutsTemplate(edits) || edits.some((edit) => leavesBranch(edit, home) || joinsLineAbove(edit))
}
