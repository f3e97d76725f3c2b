import type { Result } from '../engine/result.ts'
import { anchorsAnywhere } from './anchors.ts'
import { headingOf } from './heading.ts'
import { code, paragraphs } from './markup.ts'
import { notesOn, type Comment } from './note.ts'
import { planReview } from './review.ts'

function commentText({ file, first, last, body }: Comment): string {
  return paragraphs(`### ${code(first < last ? `${file}:${first}-${last}` : `${file}:${last}`)}`, body)
}

/** The review that the Action would post if every line were part of the pull request. Empty if it would post none. */
export function toMarkdown(result: Result): string {
  const review = planReview(
    headingOf(result),
    notesOn(result, { canAnchor: anchorsAnywhere(result.sources) }),
    () => false,
  )
  return review ? `${paragraphs(review.body, ...review.comments.map(commentText))}\n` : ''
}
