// Paths here use `/` and start at the root of a snapshot, which is `''`.

export function nameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1)
}

export function parentOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf('/')))
}

export function childOf(folder: string, name: string): string {
  return folder ? `${folder}/${name}` : name
}

/** Whether a path is `top` or lies under it. */
export function isWithin(path: string, top: string): boolean {
  return !top || path === top || path.startsWith(`${top}/`)
}

/** From the nearest up to the root. */
export function foldersAbove(path: string): string[] {
  const folders = []
  for (let folder = path; folder;) folders.push((folder = parentOf(folder)))
  return folders
}
