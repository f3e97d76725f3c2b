import type { SourceFile } from '../../../syntax/source.ts'

export const VARS_EXTENSIONS = ['', '.yml', '.yaml', '.json']

export type VarsFolder = 'group_vars' | 'host_vars'

export function extensionOf(path: string): string {
  return /(?<=[^/.])\.[^./]*$/.exec(path)?.[0] ?? ''
}

/** Orders paths as a walk does that sorts the names in each folder. */
function byPath(a: string, b: string): number {
  const [first, second] = [a.replaceAll('/', '\0'), b.replaceAll('/', '\0')]
  return first < second ? -1 : Number(first > second)
}

/** Whether Ansible reads a file at this path inside the folder of a group or host. */
function isReadInFolder(steps: readonly string[]): boolean {
  return steps.every(
    (step, index) =>
      !/^\.|~$/.test(step) && (index < steps.length - 1 ? [''] : VARS_EXTENSIONS).includes(extensionOf(step)),
  )
}

/** Finds the files under `group_vars` and `host_vars` that Ansible reads for a name. */
export class VarsFiles {
  /** By the first two steps of the path: `group_vars/all.yml`, or the folder `group_vars/all`. */
  readonly #byEntry = new Map<string, SourceFile[]>()

  /** `pathOf` gives a file's path from the folder that holds `group_vars`. */
  constructor(files: readonly SourceFile[], pathOf: (file: SourceFile) => string) {
    const taken = new Set<string>()
    for (const file of files.toSorted((a, b) => byPath(a.path, b.path))) {
      const path = pathOf(file)
      const [folder, entry, ...steps] = path.split('/')
      const key = `${folder}/${entry}`
      const read = this.#byEntry.get(key) ?? []
      if (isReadInFolder(steps) && !taken.has(path)) read.push(file)
      taken.add(path)
      this.#byEntry.set(key, read)
    }
  }

  /** Weakest first. Only the first of `name`, `name.yml`, `name.yaml` and `name.json` counts. */
  of(folder: VarsFolder, name: string): readonly SourceFile[] {
    if (!this.#byEntry.size) return []
    return VARS_EXTENSIONS.map((extension) => this.#byEntry.get(`${folder}/${name}${extension}`)).find(Boolean) ?? []
  }

  /** The groups or hosts that there are files for. */
  names(folder: VarsFolder): string[] {
    const entries = [...this.#byEntry.keys()].filter((key) => key.startsWith(`${folder}/`))
    return [...new Set(entries.map((key) => key.slice(folder.length + 1).replace(/\.(?:ya?ml|json)$/, '')))]
  }
}

export function pathInFolder({ path }: SourceFile, folder: string): string {
  return folder ? path.slice(folder.length + 1) : path
}
