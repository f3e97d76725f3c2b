import { posix } from 'node:path'
import { hasHole, HOLE } from '../../../formats/placeholder.ts'
import { childOf } from '../../../support/paths.ts'
import type { Files } from './files.ts'

/** Stands for the folder of the checkout in `playbook_dir` and the like. */
const CHECKOUT = '/.checkout'

export function absolute(path: string): string {
  return posix.join(CHECKOUT, path)
}

/** Where a path that is written in a folder leads. Nothing outside the repository. */
export function joined(folder: string, written: string): string | undefined {
  const path = posix.resolve(absolute(folder), written)
  return written.startsWith('~') || !`${path}/`.startsWith(`${CHECKOUT}/`) ? undefined : path.slice(CHECKOUT.length + 1)
}

/** The paths that Ansible tries for a file of a task, in order. */
export function placesOf(written: string, folders: readonly string[], kind: string): string[] {
  const starts = [...new Set(folders)].flatMap((folder) => [childOf(folder, kind), folder])
  return starts.flatMap((start) => joined(start, written) ?? [])
}

/** Whether a text is a pattern's known parts in order, with anything between them. */
export function fitsParts(text: string, parts: readonly string[]): boolean {
  const [first = '', ...middle] = parts
  const last = middle.pop()
  if (last === undefined) return text === first
  let at = text.startsWith(first) ? first.length : Infinity
  for (const part of middle) at = text.includes(part, at) ? text.indexOf(part, at) + part.length : Infinity
  return at <= text.length - last.length && text.endsWith(last)
}

/** The first place that exists, or else all the files that a name with unknown parts may stand for. */
export function filesAt(places: readonly string[], files: Files): string[] {
  const matches = (place: string): string[] => {
    if (!hasHole(place)) return files.has(place) ? [place] : []
    const parts = place.split(new RegExp(`${HOLE}+`))
    return files.under((parts[0] ?? '').replace(/\/?[^/]*$/, '')).filter((path) => fitsParts(path, parts))
  }
  for (const place of places) {
    const found = matches(place)
    if (found.length) return found
  }
  return []
}
