import type { Snapshot } from '../../snapshot/snapshot.ts'
import { CONFIG_PATH } from '../config/config.ts'
import { loadSettings, type Settings } from '../config/settings.ts'
import type { Options } from '../options.ts'
import { isWorkflow, workflowEdit } from './workflow.ts'

export type Pair<T> = readonly [base: T, head: T]

export interface SideSettings {
  /** What each side is judged with. */
  readonly settings: Pair<Settings>
  /** The base's `ignore`, `rules` and `variables`, even where it is judged with the head's. */
  readonly former: Settings
  /** The config or workflow in which the change edits the settings, so that it bears on every cluster. */
  readonly editedIn: string | undefined
}

/** A first config describes the clusters as they already are. Only what the base had stated itself stays its own. */
function adopting(base: Settings, head: Settings): Settings {
  return {
    ...head,
    config: base.config,
    configFile: base.configFile,
    targetOf(path) {
      const [before, after] = [base.targetOf(path), head.targetOf(path)]
      return { releases: [...before.releases, ...after.releases], method: before.method ?? after.method }
    },
  }
}

/** Unless a workflow's inputs change, all reads go out in one round. */
export async function readSideSettings(
  [base, head]: Pair<Snapshot>,
  changed: Pair<readonly string[]>,
  options: Options,
): Promise<SideSettings> {
  const [now, unedited, oldWorkflows, newWorkflows] = await Promise.all([
    loadSettings(head, options),
    loadSettings(base, options, true),
    base.read(changed[0].filter(isWorkflow)),
    head.read(changed[1].filter(isWorkflow)),
  ])
  const edit = workflowEdit(oldWorkflows, newWorkflows, options)
  const former = edit?.before ? await loadSettings(base, { ...options, ...edit.before }, true) : unedited
  const isFirstConfig = now.hasConfig && !former.hasConfig
  // A step that the change adds had no inputs on the base.
  const stated = edit && !edit.before ? { ...former, targetOf: (path: string) => now.targetOf(path) } : former

  const configPath = options.configPath ?? CONFIG_PATH
  return {
    settings: [isFirstConfig ? adopting(stated, now) : former, now],
    former,
    editedIn: changed.flat().includes(configPath) ? configPath : edit?.path,
  }
}
