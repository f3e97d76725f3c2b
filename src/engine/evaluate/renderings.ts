import type { Input } from '../../model/pairing.ts'
import { LIMITS } from '../../support/limits.ts'
import type { Place, SourceFile } from '../../syntax/source.ts'
import type { RenderOptions } from '../../templates/journal.ts'
import type { OutputBranch } from '../../templates/output.ts'
import { takeRendering } from '../../templates/render-ahead.ts'
import { render, renderEachArm, type Rendering } from '../../templates/render.ts'
import type { Scope } from '../../templates/scope.ts'
import type { Language, TemplateFault, Tree } from '../../templates/tree.ts'
import { treeOf } from '../../templates/trees.ts'
import type { Edited } from '../judge/trials.ts'

/** One member of a unit, and how it is rendered. */
export interface Job {
  readonly file: SourceFile
  readonly language: Language['name']
  readonly input: Input
  readonly edited?: RenderOptions['edited']
}

/** One way to render a template. Where its output does not parse, the next is tried. */
export interface Way extends Pick<RenderOptions, 'takesDefaults' | 'hidesBlanks'> {
  readonly settings?: Input['settings']
  readonly splitsAll?: boolean
  /** The renderings are set aside, and the text is judged as that of an unknown engine, with its tags masked. */
  readonly isMasked?: boolean
}

/** Where we do not know who renders a template, its tags first take no white space but their own indentation. */
const GENTLE: Way = { settings: { trim_blocks: false, lstrip_blocks: true } }
const TRIMMING: Way = { settings: { lstrip_blocks: true } }

const PLAIN: Way = { settings: { trim_blocks: false } }

export const WAYS_WITH_VARIABLES: readonly Way[] = [{}, { splitsAll: true }]

export const WAYS_WITHOUT = {
  jinja: [GENTLE, TRIMMING, {}, PLAIN, { ...GENTLE, splitsAll: true }, { isMasked: true }],
  go: [...WAYS_WITH_VARIABLES, { isMasked: true }],
}

const CONTENT = /^( *)([^\s#])(.*)/gm

/** Whether the line after an arm goes on with something that the arm began, and so means another thing without it. */
function isLeftOpen({ start, end }: OutputBranch, text: string): boolean {
  let margin = Infinity
  let endsInKey = false
  CONTENT.lastIndex = start
  for (let line; (line = CONTENT.exec(text));) {
    const { 1: { length: indent } = '', 2: first, 3: rest = '', index } = line
    if (index + indent >= end)
      return indent > margin || (indent === margin && endsInKey && first === '-' && rest !== '--')
    if (indent <= margin) [margin, endsInKey] = [indent, first === '-' ? false : rest.trimEnd().endsWith(':')]
  }
  return false
}

export function parsed({ file, language, input }: Job, way: Way): Tree | TemplateFault {
  return treeOf(file, language, language === 'go' ? { isHelm: input.isHelm } : { ...input.settings, ...way.settings })
}

/** One rendering with all the arms of unknown conditions, unless some arms cannot stand one after another. */
export function renderingsOf(
  tree: Tree,
  { input: { scope }, edited }: Job,
  { splitsAll, takesDefaults, hidesBlanks }: Way,
): Rendering[] {
  const options = { edited, takesDefaults, hidesBlanks, showsDocuments: true }
  const isPlain = !edited && !takesDefaults && !hidesBlanks
  const whole = (isPlain && takeRendering(tree, scope)) || render(tree, scope, options)
  const open = whole.branches.filter((branch) => splitsAll || isLeftOpen(branch, whole.text))
  const split = new Set<Place>(open.map(({ source }) => source))
  const arms = split.size ? renderEachArm(tree, scope, { ...options, splits: (place) => split.has(place) }) : []
  if (!arms.length || arms.some(({ isCut }) => isCut)) return [whole]
  // Each is judged once for each of its branches, and together they may cost what one file may.
  const most = Math.max(Math.floor(LIMITS.branchesTimesBytes / (whole.branches.length * whole.text.length)), 1)
  return arms.length > most ? arms.slice(0, most).map((arm) => ({ ...arm, limit: 'renderings' })) : arms
}

/** The job with the files that it includes as they would be after some fixes. */
export function withIncludes(job: Job, edited: Edited): Job {
  const { scope } = job.input
  const include: Scope['include'] = (name, from) => {
    const tree = scope.include?.(name, from)
    const file = tree && edited(tree.place.file)
    if (!file || file === tree.place.file) return tree
    const after = parsed({ ...job, file }, {})
    return after.kind === 'fault' ? undefined : job.language === 'go' ? after.defines.get(name) : after
  }
  const lookup: Scope['lookup'] = (name) => scope.lookup(name)
  return { ...job, input: { ...job.input, scope: { lookup, names: scope.names?.bind(scope), include } } }
}
