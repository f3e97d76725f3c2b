import type { Instance, Unpaired } from '../../../model/pairing.ts'
import { parentOf } from '../../../support/paths.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { extraVarsFor } from './command-lines.ts'
import { configAbove } from './config.ts'
import type { Files } from './files.ts'
import { clustersIn, instancesOf, type Cluster } from './instances.ts'
import { inventoriesFor } from './inventories.ts'
import { PAIRING_LIMITS } from './limits.ts'
import { playbooksNear } from './playbooks.ts'
import { Site } from './site.ts'
import { Run } from './state.ts'
import { Walk } from './walk.ts'

export const TOO_LARGE: Unpaired = { why: 'its playbooks are larger than the limit up to which they are followed' }

/** The playbooks and inventories of a repository. Each is followed once, however many templates it renders. */
export class Project {
  readonly files: Files
  readonly #playbooksNear: (template: string) => string[]
  /** One for each inventory, or one without. */
  readonly #walksOf: (playbook: string) => (() => Walk)[]

  constructor(files: Files) {
    this.files = files
    this.#playbooksNear = files.memoized((template) => playbooksNear(template, files))
    const siteOf = files.memoized((paths: string) => new Site(paths ? paths.split('\0') : [], files))
    const setupIn = files.memoized((folder: string) => {
      const config = configAbove(folder, files)
      return { config, inventories: inventoriesFor(folder, config, files) }
    })
    this.#walksOf = files.memoized((playbook) => {
      const { config, inventories } = setupIn(parentOf(playbook))
      const extraVars = files.memoized<void, Set<string>>(() => extraVarsFor(playbook, files))
      return (inventories.length ? inventories : [[]]).map((paths) =>
        files.memoized<void, Walk>(
          () => new Walk(playbook, new Run(files, config, siteOf(paths.join('\0')), extraVars)),
        ),
      )
    })
  }

  pair(templates: readonly SourceFile[]): readonly Instance[] | Unpaired {
    const { files } = this
    const before = files.misses
    const playbooks = this.#playbooksNear(templates[0]?.path ?? '')
    if (!playbooks.length) return { why: 'no playbook lies near it' }
    const clusters: Cluster[] = []
    let steps = 0
    let isCut = false
    for (const walkOf of playbooks.flatMap(this.#walksOf)) {
      if (steps > PAIRING_LIMITS.allSteps) return TOO_LARGE
      const walk = walkOf()
      const found = clustersIn(walk, templates)
      // Some of its clusters would pass unseen.
      if (found.length && walk.run.isSpent) return TOO_LARGE
      for (const cluster of found) clusters.push(cluster)
      steps += walk.run.steps + 100
      isCut ||= walk.run.isSpent
    }
    if (files.misses > before) return []
    if (clusters.length > PAIRING_LIMITS.instances || (isCut && !clusters.length)) return TOO_LARGE
    return clusters.length ? instancesOf(clusters, files) : { why: 'no `template` task that a playbook runs names it' }
  }
}
