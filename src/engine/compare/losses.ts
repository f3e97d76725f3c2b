import type { Claim, Family } from '../../model/family.ts'
import type { Objection } from '../../model/loader.ts'
import newPlaceholder from '../../rules/file/syntax/new-placeholder.ts'
import unrecognised from '../../rules/file/syntax/unrecognised.ts'
import { MaskedFile } from '../../secrets/masked-file.ts'
import { groupBy } from '../../support/grouping.ts'
import { quote } from '../../support/quote.ts'
import { isBlank } from '../../syntax/opening.ts'
import type { Place, SourceFile } from '../../syntax/source.ts'
import { unitsWith } from '../discover/selection.ts'
import { isWorthReading, specimenOf } from '../discover/survey.ts'
import type { FileRecord } from '../inspect/file-records.ts'
import type { Inspector } from '../inspect/inspector.ts'
import type { Sides } from './sides.ts'

function lossAt(place: Place, what: string, state: string): Objection {
  return {
    rule: unrecognised,
    place,
    problem: `${what} was checked before this change, and now ${state}.`,
    consequence: 'Nothing in it can be checked.',
    help: 'Restore it, or delete it if it is no longer in use.',
  }
}

function lostFile(file: SourceFile, kind: string): Objection {
  const state = file.saved.failure ?? (isBlank(file.text) ? 'it is empty' : 'it does not look like one')
  return lossAt(file.firstLine, `This ${kind === 'vars' ? 'file of variables' : kind}`, state)
}

/** Whether a changed file that no cluster holds any more has been put away, by its new name or in its family's way. */
function isRetired(family: Family, former: Claim, file: SourceFile): boolean {
  const isOnlyMoved = file.path !== former.file.path && (file.text === former.file.text || !isWorthReading(file.path))
  return isOnlyMoved || family.isRetired(specimenOf(file, former.kind))
}

/** The part with no name is the whole file. */
function vacatedParts(before: FileRecord, after: FileRecord): Objection[] {
  const wasVacant = new Map(before.parts.map(({ name, isVacant }) => [name, isVacant]))
  const vacated = after.parts.filter(({ name, isVacant }) => isVacant && !(wasVacant.get(name) ?? Boolean(name)))
  return vacated.map(({ place }) =>
    isBlank(after.file.text) ? lostFile(after.file, before.kind) : lossAt(place, 'This entry', 'it holds no config'),
  )
}

/** What stands before a value on its line, which is its key or its dash. */
function leadOf(file: SourceFile, start: number): string {
  return file.text.slice(file.lineAround(start).start, start).replace(/["']$/, '').trim()
}

/** How many lines of a file start with a lead and go on with a value that could be read. */
function literalsAfter(leads: ReadonlySet<string>, { file, unknown }: FileRecord): (lead: string) => number {
  const unknownLines = new Set(Array.from(unknown.keys(), (start) => file.positionAt(start).line))
  const lengths = [...new Set(Array.from(leads, ({ length }) => length))]
  const lines = file.text
    .split('\n')
    .filter((_, index) => !unknownLines.has(index + 1))
    .map((line) => line.trim())
  const found = lines.flatMap((line) =>
    lengths.flatMap((length) => (line.length > length ? line.slice(0, length) : [])),
  )
  const byLead = groupBy(
    found.filter((lead) => leads.has(lead)),
    (lead) => lead,
  )
  return (lead) => byLead.get(lead)?.length ?? 0
}

/** The placeholders on changed lines whose keys have fewer literals than before. One for a secret is what we advise. */
async function newPlaceholders(family: Family, before: FileRecord, after: FileRecord): Promise<Objection[]> {
  const { file } = after
  const placeholders = [...after.unknown].filter(([, { why }]) => why === 'placeholder')
  if (!placeholders.length || !before.isJudged) return []
  const oldLines = new Set(before.file.text.split('\n').map((line) => line.trim()))
  const fresh = placeholders.filter(([start]) => !oldLines.has(file.slice(file.lineAround(start)).trim()))
  if (!fresh.length) return []
  const leads = new Set(fresh.map(([start]) => leadOf(file, start)))
  const [countBefore, countAfter] = [literalsAfter(leads, before), literalsAfter(leads, after)]
  const { shown } = new MaskedFile(file, (await family.loader()).vocabulary)
  return fresh.flatMap(([start, { key, end }]) => {
    const [place, lead] = [{ file, start, end }, leadOf(file, start)]
    if (countAfter(lead) >= countBefore(lead) || shown.slice(place) !== file.slice(place)) return []
    return {
      rule: newPlaceholder,
      place,
      problem: `${quote(key)} had a value, and is now ${quote(file.slice(place))}, which looks like a placeholder.`,
      consequence: 'It is no longer checked.',
      help: 'If nothing fills it in, write the real value.',
      subject: key,
    }
  })
}

/** What was checked stays checked: reports each file, part or value that the base could see and the head cannot. */
export async function reportLosses(
  { base, head, successors, renamed }: Sides,
  before: Inspector,
  after: Inspector,
): Promise<void> {
  const lost = new Set<string>()
  for (const [path, file] of successors) {
    const [old, now] = [before.files.get(path), after.files.get(file.path)]
    const [family, claim] = base.survey.claimsOn(path).find(([each]) => each === old?.family) ?? []
    if (!old || !family || !claim || head.selection.isIgnored(file.path)) continue
    const objections = now
      ? [...vacatedParts(old, now), ...(await newPlaceholders(family, old, now))]
      : isRetired(family, claim, file)
        ? []
        : [lostFile(file, old.kind)]
    for (const objection of objections) await after.object(family, old.kind, objection)
    if (objections.some(({ rule }) => rule === unrecognised)) lost.add(path)
  }
  // Without the lost file, the rest of its cluster was judged as something else.
  for (const { members } of unitsWith(base.concerned, (path) => lost.has(path)))
    for (const { file } of members) after.discount(renamed(file.path))
}
