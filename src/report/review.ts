import { sentences } from '../support/quote.ts'
import type { Heading } from './heading.ts'
import { REVIEW_MARKER } from './marker.ts'
import { fitting, paragraphs } from './markup.ts'
import type { Comment, Note } from './note.ts'
import { counted } from './wording.ts'

/** Few enough to read, and to stay clear of GitHub's limits on creating content. */
const MOST_NOTES = 30
/** Of a body's 65,536 characters. The rest is for the heading, and for retiring the notes later. */
const ROOM_FOR_NOTES = 55_000

export interface Review {
  readonly body: string
  readonly comments: readonly Comment[]
}

function leadingAmong(notes: readonly Note[]): readonly Note[] {
  return fitting(notes.slice(0, MOST_NOTES), ROOM_FOR_NOTES, (note) => note.text.length)
}

function openingOf({ text }: Heading, notes: readonly Note[], said = 0): string {
  const left = notes.length - leadingAmong(notes).length
  return sentences(
    text,
    said > 0 && `See also ${counted(said, 'earlier note')}.`,
    left > 0 && `The job summary has the rest, which would take ${counted(left, 'more note')}.`,
  )
}

/** The start of an earlier review, with its markers and a heading that holds now. */
export function reheaded(start: string, heading: Heading, notes: readonly Note[]): string {
  return heading.agreesWith(start) ? start : `${start.split(/\r?\n/)[0]}\n${openingOf(heading, notes)}`
}

/**
 * One review of the leading notes, or none if they have all been said. The cap comes before leaving out what has been
 * said, or each rerun would post the next thirty.
 */
export function planReview(
  heading: Heading,
  notes: readonly Note[],
  isSaid: (note: Note) => boolean,
): Review | undefined {
  const leading = leadingAmong(notes)
  const fresh = leading.filter((note) => !isSaid(note))
  if (!fresh.length) return undefined
  const opening = `${REVIEW_MARKER}\n${openingOf(heading, notes, leading.length - fresh.length)}`
  return {
    body: paragraphs(opening, ...fresh.map((note) => !note.comment && note.text)),
    comments: fresh.flatMap((note) => note.comment ?? []),
  }
}
