import type { Overview } from '../../model/evidence.ts'
import type { Vocabulary } from '../../secrets/vocabulary.ts'
import type { Bundle } from '../discover/bundle.ts'
import { assume, type Assumptions, type StatedTarget } from './candidates.ts'
import { byCause } from './causes.ts'
import { distinct, type Diagnostic } from './diagnostic.ts'
import type { ReadFile, Reading } from './reading.ts'
import { judgeFiles, judgeSubject, type Surroundings } from './run-rules.ts'

export interface Judgement {
  readonly files: readonly ReadFile[]
  readonly diagnostics: readonly Diagnostic[]
  readonly vocabulary: Vocabulary
  /** One for each subject. */
  readonly assumptions: readonly Assumptions[]
  /** Of the subject that shows most of the cluster. */
  readonly summary: { readonly overview: Overview; readonly assumptions: Assumptions } | undefined
}

/** Each family's code is loaded when a file first needs it. */
async function read(bundle: Bundle): Promise<Reading> {
  if (bundle.family === 'install') return (await import('../../families/install/loader.ts')).readInstall(bundle)
  return (await import('../../families/ansible/loader.ts')).readAnsibleBundle(bundle)
}

/** In a branch that tests the release, the template may already keep the diagnostic from the release that refuses it. */
function softened(diagnostic: Diagnostic, branched: readonly ReadFile[]): Diagnostic {
  const { file, start } = diagnostic.place
  const isGuarded = branched.find((each) => each.file === file)?.template.branchAt(start)?.testsRelease
  return isGuarded && diagnostic.severity === 'error' ? { ...diagnostic, severity: 'warning' } : diagnostic
}

/** Parses a bundle and runs every rule. `earlier` keeps the candidates of the same bundle before it was edited. */
export async function judge(
  bundle: Bundle,
  stated: StatedTarget,
  surroundings: Surroundings,
  earlier?: Judgement,
): Promise<Judgement> {
  const { files, subjects, vocabulary } = await read(bundle)
  const top = { file: bundle.main.file, ...bundle.main.file.lineAround(0) }
  const diagnostics = await judgeFiles(files)
  const branched = files.filter(({ template }) => template.branches.length)
  const all: Assumptions[] = []
  let summary: Judgement['summary']
  for (const subject of subjects()) {
    const assumptions = earlier?.assumptions[all.length] ?? assume(subject, stated)
    const { diagnostics: found, overview } = await judgeSubject(subject, assumptions, surroundings, top)
    all.push(assumptions)
    for (const diagnostic of found) diagnostics.push(softened(diagnostic, branched))
    if (!summary || (!summary.overview.networks.length && overview.networks.length)) summary = { overview, assumptions }
  }
  return { files, vocabulary, diagnostics: byCause(distinct(diagnostics)), assumptions: all, summary }
}
