import { ofKind, type Bundle } from '../../engine/discover/bundle.ts'
import type { Reading, Subject } from '../../engine/judge/reading.ts'
import { viewsOf, type View } from '../../syntax/template/template.ts'
import { unknownAt, type Value } from '../../syntax/value.ts'
import { inView } from '../../syntax/yaml/view.ts'
import { readInstallFile, type InstallDocument } from './documents.ts'
import type { InstallInput } from './load/cluster.ts'
import { installEvidence } from './load/evidence.ts'
import { loadInstall } from './load/load.ts'
import { overviewOf } from './load/overview.ts'
import { plansOf } from './plan.ts'
import { hintedRelease } from './release-hints.ts'
import { rulesFor } from './rule-loading.ts'
import { VOCABULARY } from './vocabulary.ts'

function seenIn(document: InstallDocument | undefined, view: View): Value | undefined {
  return document && inView(document.root, document.template, view)
}

/** The template with only the branches that touch a document. */
function templateOf({ root, template }: InstallDocument): InstallDocument['template'] {
  return { ...template, branches: template.branches.filter(({ start, end }) => start <= root.end && end >= root.start) }
}

export function readInstall({ members }: Bundle): Reading {
  const read = ofKind(members, 'install-config', 'agent-config', 'embedded').map(readInstallFile)
  const documents = read.flatMap((each) => each.documents)
  const configs = documents.filter(({ kind }) => kind === 'install-config')
  const agent = documents.find(({ kind }) => kind === 'agent-config')
  const [agentFile] = ofKind(members, 'agent-config')
  const hinted = hintedRelease(members.map(({ file }) => file))

  function* subjects(): Generator<Subject> {
    for (const config of configs.length ? configs : [undefined]) {
      const present = [config, agent].filter((document) => document !== undefined)
      if (present.every(({ root }) => root.kind === 'unknown')) continue
      for (const view of viewsOf(present.map(templateOf))) {
        const input: InstallInput = {
          config: seenIn(config, view),
          agent: seenIn(agent, view) ?? (agentFile && unknownAt({ file: agentFile.file, start: 0, end: 0 })),
          isEmbedded: config?.isEmbedded ?? false,
          isNewerThanKnown: false,
        }
        let evidence = hinted
        yield {
          evidence: () => (evidence ??= installEvidence(input)),
          agent: { isPresent: input.agent !== undefined, isAlone: !config },

          load(target, { isNewerThanKnown }) {
            const cluster = loadInstall({ ...input, isNewerThanKnown }, target)
            return {
              overview: () => overviewOf(cluster),
              cluster,
              rules: rulesFor(cluster),
              plans: (each) => plansOf(cluster, each),
            }
          },
        }
      }
    }
  }
  return { files: read.flatMap(({ file }) => file ?? []), subjects, vocabulary: VOCABULARY }
}
