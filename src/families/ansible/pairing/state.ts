import { HOLE } from '../../../formats/placeholder.ts'
import { memoized } from '../../../support/memoized.ts'
import { unknownAt, type Value } from '../../../syntax/value.ts'
import { evaluate, evaluateCondition } from '../../../templates/evaluate.ts'
import type { Trust } from '../../../templates/provenance.ts'
import type { Definition, Scope } from '../../../templates/scope.ts'
import { jinjaIn } from '../../../templates/variables.ts'
import type { Config } from './config.ts'
import { textIn } from './documents.ts'
import type { Files } from './files.ts'
import { both, isNever, PERHAPS, type Layer, type Verdict } from './layers.ts'
import { PAIRING_LIMITS } from './limits.ts'
import type { Role } from './roles.ts'
import { isSample } from './samples.ts'
import type { HostVariables, Site } from './site.ts'

/** Something that holds for the tasks after a time, which counts tasks. */
export interface Since<Thing> {
  readonly time: number
  readonly thing: Thing
}

export interface Host {
  readonly name: string
  /** By the folder of the playbook. */
  readonly variables: (folder: string) => HostVariables
  readonly included: Since<Layer>[]
  readonly facts: Since<Layer>[]
  /** The files that were read for it alone. */
  readonly sources: Set<string>
  /** The hosts whose variables it has looked at. */
  readonly consulted: Set<Host>
}

/** A role with all that it depends on, the deepest first. */
export interface Lineage {
  readonly role: Role
  readonly dependencies: readonly Role[]
}

export interface Play {
  readonly node: Value
  readonly playbook: string
  /** Nothing where the pattern is unknown, so that every host stands in. */
  readonly hosts: readonly Host[] | undefined
  /** Its own variables, with those of `vars_files`, whose names may differ between hosts. */
  readonly varsOf: (host: Host) => Layer
  /** The roles whose variables every task of the play sees. */
  readonly exposed: Since<Lineage>[]
  /** The roles that have run without parameters, and so do not run again. */
  readonly done: Set<string>
  readonly ended: Set<Host>
}

/** All that surrounds a task. Layers come weakest first. */
export interface Context {
  readonly play: Play
  /** The files that led here, ending in the task's own. */
  readonly trail: readonly string[]
  /** The roles that led here, ending in the task's own. */
  readonly roles: readonly Lineage[]
  readonly vars: readonly Layer[]
  readonly params: readonly Layer[]
  /** Those that each task inherits, and evaluates anew. */
  readonly conditions: readonly Value[]
  /** Of the includes around it. */
  readonly verdict: Verdict
  /** The position in each loop around it. */
  readonly turns: readonly number[]
  /** When Ansible reads the task: at 0, or on reaching the include around it. */
  readonly readAt: number
}

/** One task for one host. */
export interface Moment {
  readonly run: Run
  readonly host: Host
  readonly context: Context
  readonly time: number
}

/** One playbook with one inventory, as far as it has been followed. */
export class Run {
  readonly files: Files
  readonly config: Config
  readonly site: Site
  /** The names that are known to be overridden on some command line. */
  readonly extraVars: () => ReadonlySet<string>
  /** The files that bear on every host. */
  readonly sources: Set<string>
  /** What tasks have set for hosts other than their own. */
  readonly elsewhere: Since<Layer>[] = []
  time = 0
  steps = 0
  /** After this, hosts may be in other groups. */
  regroupedAt = Infinity
  /** After this, tasks that we cannot see have run. */
  blindAt = Infinity
  #depth = 0

  constructor(files: Files, config: Config, site: Site, extraVars: () => ReadonlySet<string>) {
    this.extraVars = extraVars
    this.files = files
    this.config = config
    this.site = site
    this.sources = new Set([...site.paths, ...(config.path ? [config.path] : [])])
  }

  get isSpent(): boolean {
    return this.steps > PAIRING_LIMITS.steps
  }

  areHostsKnownAt(time: number): boolean {
    return this.site.paths.length > 0 && !this.site.isDynamic && time <= this.regroupedAt
  }

  readonly hostNamed = memoized((name: string): Host => {
    const sources = new Set<string>()
    const variables = this.files.memoized((folder: string) => {
      const found = this.site.variablesOf(name, folder)
      for (const path of found.sources) sources.add(path)
      return found
    })
    return { name, variables, included: [], facts: [], sources, consulted: new Set() }
  })

  /** A fact is evaluated when it is first used, which may be inside another evaluation. */
  #bounded<Result extends { limit?: unknown }>(work: () => Result): Result | undefined {
    if (this.isSpent || this.#depth >= PAIRING_LIMITS.depth) return undefined
    this.#depth++
    const result = work()
    this.#depth--
    this.steps += result.limit ? PAIRING_LIMITS.steps / 4 : 1
    return result
  }

  valueOf(value: Value, scope: Scope): Definition {
    const trust = isSample(value.file.path) ? 'overridable' : 'firm'
    return this.#bounded(() => evaluate({ value, trust }, scope)) ?? { value: unknownAt(value), trust }
  }

  /** A name or path, with holes for what is unknown. */
  textOf(value: Value, scope: () => Scope): { text: string; trust: Trust } {
    if (!jinjaIn(value)) return { text: textIn(value) ?? HOLE, trust: 'firm' }
    const { value: result, trust } = this.valueOf(value, scope())
    return { text: textIn(result) ?? ((result.kind === 'unknown' && result.text) || HOLE), trust }
  }

  verdictOf(conditions: readonly Value[], scope: () => Scope, given: Verdict): Verdict {
    let verdict = given
    for (const condition of conditions) {
      if (isNever(verdict)) break
      verdict = both(verdict, this.#bounded(() => evaluateCondition(condition, scope())) ?? PERHAPS)
    }
    return verdict
  }
}
