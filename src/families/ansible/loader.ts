import { ofKind, type Bundle } from '../../engine/discover/bundle.ts'
import { varsHomeOf } from '../../engine/discover/paths.ts'
import type { Found } from '../../engine/discover/survey.ts'
import { ENCRYPTED, refusalOf, type ReadFile, type Reading, type Subject } from '../../engine/judge/reading.ts'
import type { FileKind } from '../../engine/result.ts'
import { parentOf } from '../../snapshot/links.ts'
import type { SourceFile } from '../../syntax/source.ts'
import { viewsOf } from '../../syntax/template/template.ts'
import { isVaulted } from '../../syntax/yaml/read.ts'
import { ansibleEvidence, overviewOf } from './load/evidence.ts'
import { readAnsible } from './load/load.ts'
import { plansOf } from './plan.ts'
import LISTED_RULES from './rules/index.ts'
import { VOCABULARY } from './vocabulary.ts'

/** A 4.x inventory only adds workers, so a rule holds for it only if it says so. */
const RULES = LISTED_RULES.map((rule) => ({ releases: '3.1-3.11' as const, ...rule }))

function kindOf({ kind }: Found): FileKind {
  return kind === 'inventory-part' ? 'inventory' : kind === 'foreign-vars' ? 'vars' : (kind as FileKind)
}

export function readAnsibleBundle({ main, members }: Bundle): Reading {
  const refusals = new Map(members.map((member) => [member, refusalOf(member)]))
  const usable = members.filter((member) => !refusals.get(member))
  const filesOf = (...kinds: Found['kind'][]): SourceFile[] => ofKind(usable, ...kinds).map(({ file }) => file)
  const vars = filesOf('vars', 'foreign-vars')
  const reading = readAnsible({
    folder: varsHomeOf(vars[0]?.path ?? '') ?? parentOf(main.file.path),
    inventories: filesOf('inventory', 'inventory-part'),
    vars,
    extraVars: filesOf('provisioning-vars'),
    sysconfigs: filesOf('sysconfig'),
    masterConfigs: filesOf('master-config'),
  })

  const parsedByFile = new Map(reading.parsed.map((parsed) => [parsed.file, parsed]))
  const files = members.flatMap((member): ReadFile[] => {
    const parsed = refusals.get(member) ?? parsedByFile.get(member.file)
    return parsed
      ? [{ ...parsed, kind: kindOf(member), hidden: isVaulted(member.file.text) ? ENCRYPTED : undefined }]
      : []
  })

  function* subjects(): Generator<Subject> {
    // Without one of its files, a cluster would seem to lack what that file sets.
    if (usable.length < members.length || files.some(({ errors }) => errors.some(({ kind }) => kind === 'limit')))
      return
    const views = viewsOf(files.map(({ template }) => template))
    let evidence = views.length > 1 ? ansibleEvidence(reading.load(() => true)) : undefined
    for (const view of views) {
      const cluster = reading.load(view)
      yield {
        evidence: () => (evidence ??= ansibleEvidence(cluster)),
        load: () => ({
          overview: () => overviewOf(cluster),
          cluster,
          rules: Promise.resolve(RULES),
          plans: (target) => plansOf(cluster, target),
        }),
      }
    }
  }
  return { files, subjects, vocabulary: VOCABULARY }
}
