import type { Span } from '../source.ts'

/** One arm of an `if`, or the body of a loop. */
export interface Branch extends Span {
  readonly parent: Branch | undefined
  /** In a loop, directly or through its parents. */
  readonly repeats: boolean
  /** Its condition tests the OpenShift release, so it may be meant for other releases than the one checked. */
  readonly testsRelease: boolean
}

/** A text with its template syntax masked at the same offsets. */
export interface Template {
  /** Expressions and placeholders are holes; block tags, template comments and gaps are spaces. */
  readonly masked: string
  /** Lines that are one variable or include, and so may stand for any number of lines. */
  readonly gaps: readonly Span[]
  readonly branches: readonly Branch[]
  /** Has block tags or gaps, without which nothing excuses a file that does not parse. */
  readonly hasBlocks: boolean
  /** Where the rendered lines may follow each other, or be indented, otherwise than the masked ones. In order. */
  readonly seams: readonly Span[]
  /** Where masking stopped, in a text with more tags than the limit. */
  readonly overflow?: number
  /** The innermost branch around an offset. */
  readonly branchAt: (offset: number) => Branch | undefined
}

/**
 * One way to look at a template: its unconditional text, and at most one branch with those around it. What a view does
 * not show is unknown, not absent. Rules run once for each view, so two branches never meet.
 */
export type View = (branch: Branch | undefined) => boolean

export function viewOf(chosen: Branch | undefined): View {
  const shown = new Set<Branch | undefined>([undefined])
  for (let branch = chosen; branch; branch = branch.parent) shown.add(branch)
  return (branch) => shown.has(branch)
}

/** The views of a cluster's templates, starting with the one that shows no branch. */
export function viewsOf(templates: readonly Template[]): View[] {
  return [undefined, ...templates.flatMap(({ branches }) => branches)].map(viewOf)
}

/** A text read as it stands, with `{{ }}` as ordinary characters. */
export function literalTemplate(text: string): Template {
  return { masked: text, gaps: [], branches: [], hasBlocks: false, seams: [], branchAt: () => undefined }
}
