import { assumptionsOf, statedRelease } from '../../model/assumptions.ts'
import type { ReleaseEvidence } from '../../model/evidence.ts'
import { ofKind, type Unit } from '../../model/family.ts'
import type { Loader, Reading, Variant } from '../../model/loader.ts'
import { memoizedWeakly } from '../../support/memoized.ts'
import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import { viewsOf, type Branch, type Template, type View } from '../../syntax/template/template.ts'
import { unknownAt, type Value } from '../../syntax/value.ts'
import { inView } from '../../syntax/yaml/view.ts'
import { admits, methodsOf } from './assumptions.ts'
import { readInstallFile, type InstallDocument } from './documents.ts'
import type { InstallCluster, InstallInput } from './load/cluster.ts'
import { installEvidence } from './load/evidence.ts'
import { loadInstall } from './load/load.ts'
import { overviewOf } from './load/overview.ts'
import { planFor } from './plan.ts'
import type { InstallKind } from './recognise.ts'
import { hintedRelease } from './release-hints.ts'
import { rulesFor } from './rule-loading.ts'
import { VOCABULARY } from './vocabulary.ts'

type InstallUnit = Unit<InstallKind>

const branchStartsIn = memoizedWeakly(({ branches }: Template) => branches.map(({ start }) => start))
const firstAgentIn = memoizedWeakly((claims: InstallUnit['dependsOn']) => ofKind(claims, 'agent-config')[0])

/** The template with only the branches that touch a document. */
function templateOf({ root, template }: InstallDocument): Template {
  if (!template.branches.length) return template
  const around: Branch[] = []
  for (let branch = template.branchAt(root.start); branch; branch = branch.parent) around.unshift(branch)
  const [first, last] = [root.start, root.end].map(
    (offset) => lastIndexAtOrBefore(branchStartsIn(template), offset) + 1,
  )
  return { ...template, branches: [...around, ...template.branches.slice(first, last)] }
}

function seenIn(document: InstallDocument | undefined, view: View): Value | undefined {
  return document && inView(document.root, document.template, view)
}

function* variantsOf(unit: InstallUnit, documents: readonly InstallDocument[]): Generator<Variant<InstallCluster>> {
  const configs = documents.filter(({ kind }) => kind === 'install-config')
  const agent = documents.find(({ kind }) => kind === 'agent-config')
  const agentFile = (ofKind(unit.members, 'agent-config')[0] ?? firstAgentIn(unit.dependsOn))?.file
  const hinted = hintedRelease(unit)

  for (const config of configs.length ? configs : [undefined]) {
    const present = [config, agent].filter((document) => document !== undefined)
    if (present.every(({ root }) => root.kind === 'unknown')) continue
    const templates = present.map(templateOf)
    const branches = [undefined, ...templates.flatMap((template) => template.branches)]
    for (const [index, view] of viewsOf(templates).entries()) {
      const input: InstallInput = {
        config: seenIn(config, view),
        agent: seenIn(agent, view) ?? (agentFile && unknownAt({ file: agentFile, start: 0, end: 0 })),
        isEmbedded: config?.part !== undefined,
        isNewerThanKnown: false,
      }
      const evidence = (): ReleaseEvidence => hinted ?? installEvidence(input)
      yield {
        part: config?.part,
        branch: branches[index],
        assume: (stated) => assumptionsOf(statedRelease(stated, false) ?? evidence(), methodsOf(input, stated)),
        load: (target, { method, isNewerThanKnown }) => loadInstall({ ...input, method, isNewerThanKnown }, target),
      }
    }
  }
}

function read(unit: InstallUnit): Reading<InstallCluster> {
  const members = unit.members.map(readInstallFile)
  const documents = members.flatMap((each) => each.documents)
  return { files: members.flatMap(({ file }) => file ?? []), variants: () => variantsOf(unit, documents) }
}

export const LOADER: Loader<InstallKind, InstallCluster> = {
  vocabulary: VOCABULARY,
  read,
  admits,
  rules: rulesFor,
  plans: (cluster) => [planFor(cluster)],
  overview: overviewOf,
  settings: ({ config, agent }) => [config, agent],
}
