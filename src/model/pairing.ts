import type { SourceFile } from '../syntax/source.ts'
import type { VariablesError } from '../syntax/template/stand-in.ts'
import type { JinjaSettings } from '../templates/jinja/lex.ts'
import type { Scope } from '../templates/scope.ts'

/**
 * A snapshot as a pairing reads it. Nothing is fetched twice, and calls that are made together go out together. One
 * object serves a whole run, so a pairing may keep what it has worked out in a weak map by it.
 */
export interface Repository {
  /** The files directly in a folder. The root is `''`. */
  list(folder: string): Promise<string[]>
  /** The files at any depth under a folder. */
  walk(folder: string): Promise<string[]>
  /** Those of the paths that exist, each always as the same object. Mind `saved.failure` and `saved.isCut`. */
  read(paths: readonly string[]): Promise<Map<string, SourceFile>>
}

/** How one template is rendered. */
export interface Input {
  readonly scope: Scope
  readonly settings?: Partial<JinjaSettings>
  /** Helm renders it, so the functions that it may call are known. */
  readonly isHelm?: true
}

/** One set of variables, which makes one cluster of a unit's templates. */
export interface Instance {
  /** What the team calls it: a host, an item or a values file. It is shown, so it is never a variable's value. */
  readonly name: string
  /** By the template's path. A template of the unit that is left out is rendered with nothing known. */
  readonly inputs: ReadonlyMap<string, Input>
  /** The files that a change to would change it: variables, includes, and those that say who renders it. */
  readonly dependsOn: readonly string[]
  /** Why files of its variables cannot be read. They are reported, so that the cluster does not pass unseen. */
  readonly errors?: readonly VariablesError[]
}

export interface Unpaired {
  /** As a clause: "no `template` task names it". */
  readonly why: string
  /** By the template's path, where it is known how it is rendered, though not with what. */
  readonly inputs?: ReadonlyMap<string, Input> | undefined
}

/** The part of a pairing that parses. */
export interface Pairer {
  /** The instances of the templates of one unit, the main one first, in an order that is the same in every run. */
  pair(templates: readonly SourceFile[], repository: Repository): Promise<readonly Instance[] | Unpaired>
  /**
   * The paths of files that these changed paths may feed. The paths passed `mayFeed`, and may not exist on this side of
   * the change. Too many do no harm: the files are recognised, and `dependsOn` then decides.
   */
  fedBy(changed: readonly string[], repository: Repository): Promise<string[]>
  /** For the `templates` setting: a template with these files of variables, of which the last wins. */
  stated(template: SourceFile, vars: readonly SourceFile[], repository: Repository): Promise<Omit<Instance, 'name'>>
}

/** Finds the variables of templates in one language. Every run loads this part, so all else is behind `pairer`. */
export interface Pairing {
  readonly language: 'jinja' | 'go'
  /** Whether a changed file may feed a template. A change in which no path does costs no further request. */
  mayFeed(path: string): boolean
  pairer(): Promise<Pairer>
}
