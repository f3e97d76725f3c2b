import { inOrderOf } from '../../../support/grouping.ts'
import type { SourceFile } from '../../../syntax/source.ts'

export const VARS_EXTENSIONS = ['', '.yml', '.yaml', '.json']

const NO_FILES: readonly SourceFile[] = []

export type VarsFolder = 'group_vars' | 'host_vars'

export function extensionOf(path: string): string {
  return /(?<=[^/.])\.[^./]*$/.exec(path)?.[0] ?? ''
}

/** Orders paths as a walk does that sorts the names in each folder. */
const byPath = inOrderOf(({ path }: SourceFile) => path.replaceAll('/', '\0'))

/** Whether Ansible reads a file at this path inside the folder of a group or host. */
function isReadInFolder(steps: readonly string[]): boolean {
  return steps.every(
    (step, index) =>
      !/^\.|~$/.test(step) && (index < steps.length - 1 ? [''] : VARS_EXTENSIONS).includes(extensionOf(step)),
  )
}

/** Finds the files under `group_vars` and `host_vars` that Ansible reads for a name. */
export class VarsFiles {
  /** By their entry in each folder: the file `all.yml`, or the folder `all`. */
  readonly #entries = { group_vars: new Map<string, SourceFile[]>(), host_vars: new Map<string, SourceFile[]>() }

  /** `inFolder` gives a file's path from the folder that holds `group_vars`. */
  constructor(files: readonly SourceFile[], inFolder: (path: string) => string) {
    const taken = new Set<string>()
    for (const file of files.toSorted(byPath)) {
      const path = inFolder(file.path)
      const [folder, entry = '', ...steps] = path.split('/')
      if (folder !== 'group_vars' && folder !== 'host_vars') continue
      const read = this.#entries[folder].get(entry) ?? []
      if (isReadInFolder(steps) && !taken.has(path)) read.push(file)
      taken.add(path)
      this.#entries[folder].set(entry, read)
    }
  }

  /** Weakest first. Only the first of `name`, `name.yml`, `name.yaml` and `name.json` counts. */
  of(folder: VarsFolder, name: string): readonly SourceFile[] {
    const entries = this.#entries[folder]
    if (!entries.size) return NO_FILES
    return VARS_EXTENSIONS.map((extension) => entries.get(name + extension)).find(Boolean) ?? NO_FILES
  }

  /** The groups or hosts that there are files for. */
  names(folder: VarsFolder): string[] {
    return [...new Set(Array.from(this.#entries[folder].keys(), (entry) => entry.replace(/\.(?:ya?ml|json)$/, '')))]
  }
}

export function pathInFolder(path: string, folder: string): string {
  return folder ? path.slice(folder.length + 1) : path
}
