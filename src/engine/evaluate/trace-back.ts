import type { FleetRecord } from '../../model/fleet.ts'
import type { Fix } from '../../model/rule.ts'
import { headingOf } from '../../syntax/field.ts'
import type { Place } from '../../syntax/source.ts'
import { maskTemplate } from '../../syntax/template/mask.ts'
import type { Branch } from '../../syntax/template/template.ts'
import type { Value } from '../../syntax/value.ts'
import { isDefinition, isLeaf, type Origin } from '../../templates/provenance.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import type { UnknownSetting } from '../judge/unknown-values.ts'
import type { IsPublic } from './printed-values.ts'
import type { Rendered, RenderedBy } from './rendered.ts'
import { tracedFix, type Redefinitions } from './trace-edits.ts'

/** Where the author finds what stands at a place of a rendering. */
interface Source {
  readonly place: Place
  /** The template's tag, if `place` is a definition. */
  readonly usedAt?: Place
  readonly definition?: Value
  /** Further definitions that went into it. */
  readonly others: readonly Value[]
  readonly isWeak: boolean
  /** It lacks what an undefined name would have printed. */
  readonly isVoid: boolean
}

const MOST_INPUTS_NAMED = 3

function placeOf(origin: Origin): Place {
  const isText = !isDefinition(origin) || (isLeaf(origin) && origin.end > origin.start)
  const { file, start, end } = isText ? origin : headingOf(origin)
  return { file, start, end }
}

/** One entry of a value such as `noProxy`, where its definition spells it out. */
function narrowed(whole: Place, part: string): Place {
  const written = whole.file.slice(whole)
  const at = part && written.replace(/^["']|["']$/g, '') !== part ? written.indexOf(part) : -1
  return at < 0 ? whole : { file: whole.file, start: whole.start + at, end: whole.start + at + part.length }
}

function sourceOf(place: Place, renderedBy: RenderedBy): Source {
  const trace = renderedBy(place.file)?.trace(place)
  if (!trace) return { place, others: [], isWeak: false, isVoid: false }
  const { source, isUnchanged, trust, hasVoid } = trace
  // A list that nobody wrote, such as the hosts of a group, has no line to comment on.
  const origins = trace.origins.filter((each) => !(isDefinition(each) && each.kind === 'list' && each.isImplied))
  const text = place.file.slice(place)
  const isWeak = trust === 'overridable'
  const isVoid = hasVoid || (isWeak && !origins.length && source.file.slice(source) !== text)
  const definitions = origins.filter(isDefinition)
  const leaves = definitions.filter(isLeaf)
  const [definition, ...others] = leaves.length ? leaves : definitions
  // A key of a map of variables is no definition, but is written there too.
  const origin = definition ?? origins.find(({ file }) => file !== source.file)
  if (!origin) return { place: source, others, isWeak, isVoid }
  const own = isUnchanged ? narrowed(placeOf(origin), text) : placeOf(origin)
  return { place: own, usedAt: source, definition, others, isWeak, isVoid }
}

/** A branch of a rendering as it stands in the template, which is where a fix is laid out. */
function writtenBranch(branch: Branch | undefined, rendered: Rendered | undefined): Branch | undefined {
  if (!branch || !rendered) return branch
  const { branchAt } = rendered.file.template
  const { pieces, text } = rendered.rendering
  const inside = pieces.find(({ start, end }) => {
    const content = start < branch.end && end > branch.start ? text.slice(start, end).search(/\S/) : -1
    return content >= 0 && branchAt(start + content) === branch
  })
  return inside && maskTemplate(inside.source.file.text).branchAt(inside.source.start)
}

export interface Tracing {
  readonly renderedBy: RenderedBy
  readonly instance: string | undefined
  readonly redefinitions: Redefinitions
}

export interface Traced extends Diagnostic {
  /** Its own value is meant to be overridden. */
  readonly isWeak: boolean
}

/** A diagnostic at the places that the author wrote. Nothing, if it is a conflict with an overridable value. */
export function tracedBack(diagnostic: Diagnostic, tracing: Tracing): Traced | undefined {
  const { renderedBy, instance } = tracing
  const { place, usedAt, definition, others, isWeak, isVoid } = sourceOf(diagnostic.place, renderedBy)
  const related = diagnostic.related.map(({ label, place: at }) => ({ label, ...sourceOf(at, renderedBy) }))
  if (isVoid || (related.length && (isWeak || related.some((each) => each.isWeak)))) return undefined
  const rendered = renderedBy(diagnostic.place.file)
  const { fix, offers, keyStart } = diagnostic
  const branch = writtenBranch(diagnostic.branch, rendered)
  const key = rendered?.trace({ start: keyStart, end: keyStart + 1 })?.source
  const isShared = usedAt && !related.some((each) => each.usedAt)
  const traced = (each: Fix): Fix => ({
    title: each.title,
    changes: [tracedFix(each, diagnostic, { place, branch }, tracing)],
  })
  const isRepairable = branch || !diagnostic.branch
  return {
    ...diagnostic,
    isWeak,
    instance,
    place,
    usedAt,
    branch,
    keyStart: rendered ? (definition?.key ?? (!usedAt && key?.file === place.file ? key : place)).start : keyStart,
    // One definition is one fault, whichever clusters and hosts it goes into.
    owners: isShared ? [] : usedAt && instance ? [instance] : diagnostic.owners,
    related: [
      ...related.map((each) => ({ label: each.label, place: each.place })),
      ...others.slice(0, MOST_INPUTS_NAMED).map((each) => ({ label: 'another part of it', place: placeOf(each) })),
      ...(usedAt ? [{ label: 'its use in the template', place: usedAt }] : []),
    ],
    fix: fix && isRepairable ? traced(fix) : undefined,
    offers: isRepairable ? offers?.map(traced) : undefined,
  }
}

/** An unknown value at its definition, or else at the template's tag. */
export function tracedUnknown({ key, value }: UnknownSetting, renderedBy: RenderedBy): UnknownSetting {
  const { place, definition } = sourceOf(value, renderedBy)
  const why = (definition?.kind === 'unknown' && definition.why) || value.why
  return { key, value: { ...value, file: place.file, start: place.start, end: place.end, why } }
}

/** The record of a rendering, at the places that the author wrote. An overridable value takes no part. */
export function tracedRecord(record: FleetRecord, renderedBy: RenderedBy, isPublic: IsPublic): FleetRecord {
  const traits = record.traits.flatMap((trait) => {
    const { place, isWeak, isVoid } = sourceOf(trait.place, renderedBy)
    return isWeak || isVoid ? [] : { ...trait, place }
  })
  const { name = '' } = record
  const isNamed = traits.some(({ kind, text }) => (kind === 'name' || kind === 'domain') && text.startsWith(name))
  return { ...record, traits, name: isNamed ? record.name : undefined, isPublic }
}
