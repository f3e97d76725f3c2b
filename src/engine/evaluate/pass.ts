import type { Claim, Unit } from '../../model/family.ts'
import { isBlank } from '../../syntax/opening.ts'
import type { SourceFile } from '../../syntax/source.ts'
import type { TemplateFault, Tree } from '../../templates/tree.ts'
import type { Diagnostic } from '../judge/diagnostic.ts'
import { judge, type Judgement, type Task } from '../judge/judge.ts'
import { Rendered, type RenderedBy } from './rendered.ts'
import { parsed, renderingsOf, type Job, type Way } from './renderings.ts'

/** A unit's templates rendered in one way, and the verdicts on what they gave. */
export interface Pass {
  readonly way: Way
  /** By the template's path. One that is left as it is written has no output. */
  readonly templates: ReadonlyMap<string, { job: Job; tree: Tree | TemplateFault; outputs: readonly Rendered[] }>
  readonly judgements: readonly Judgement[]
  readonly renderedBy: RenderedBy
}

export function jobsIn({ templates }: Pass): Job[] {
  return Array.from(templates.values(), ({ job }) => job)
}

export function diagnosticsIn({ judgements }: Pass): Diagnostic[] {
  return judgements.flatMap(({ diagnostics }) => diagnostics)
}

export function isReadable({ judgements }: Pass): boolean {
  return judgements.every(({ files }) => files.every(({ errors }) => errors.every(({ kind }) => kind === 'limit')))
}

/** Renders and judges. The nth rendering of each template goes with the nth of the others. */
export async function passOf(unit: Unit, jobs: readonly Job[], way: Way, task: Task, earlier?: Pass): Promise<Pass> {
  const templates = new Map(
    jobs.map((job) => {
      const tree = parsed(job, way)
      const renderings = tree.kind === 'tree' ? renderingsOf(tree, job, way) : []
      const outputs = renderings.map((rendering) => new Rendered(rendering, job.file.path, task.loader.vocabulary))
      return [job.file.path, { job, tree, outputs }]
    }),
  )
  const all = [...templates.values()]
  const judgements: Judgement[] = []
  const count = way.isMasked ? 1 : Math.max(1, ...all.map(({ outputs }) => outputs.length))
  for (let index = 0; index < count; index++) {
    const [main, ...others] = unit.members.flatMap((claim): Claim[] => {
      const outputs = way.isMasked ? undefined : templates.get(claim.file.path)?.outputs
      const file = (outputs?.[index] ?? outputs?.[0])?.file
      // A condition can turn a whole file off.
      return !file ? [claim] : isBlank(file.text) ? [] : [{ ...claim, file }]
    })
    if (main) judgements.push(await judge({ ...unit, members: [main, ...others] }, task, earlier?.judgements[index]))
  }
  const byFile = new Map<SourceFile, Rendered>(all.flatMap(({ outputs }) => outputs.map((each) => [each.file, each])))
  return { way, templates, judgements, renderedBy: (file) => byFile.get(file) }
}

/** The first of the ways in which the output parses, or else the first of all. */
export async function bestPass(
  unit: Unit,
  jobs: readonly Job[],
  [first = {}, ...ways]: readonly Way[],
  task: Task,
): Promise<Pass> {
  const pass = await passOf(unit, jobs, first, task)
  for (const way of isReadable(pass) ? [] : ways) {
    const other = await passOf(unit, jobs, way, task)
    if (isReadable(other)) return other
  }
  return pass
}
