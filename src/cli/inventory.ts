import { existsSync, realpathSync } from 'node:fs'
import { basename, dirname } from 'node:path'
import { listInventory } from '../families/ansible/listing.ts'
import { VOCABULARY } from '../families/ansible/vocabulary.ts'
import { MaskedFile } from '../secrets/masked-file.ts'
import { followingLinks } from '../snapshot/links.ts'
import { diskTree, slashed } from '../snapshot/local/disk.ts'
import { sourceOf } from '../snapshot/snapshot.ts'
import { inOrderOf } from '../support/grouping.ts'
import { memoized } from '../support/memoized.ts'
import { childOf } from '../support/paths.ts'
import { printable } from '../support/quote.ts'
import { messageOf, type ReadError } from '../syntax/parsed.ts'
import type { SourceFile } from '../syntax/source.ts'
import { print } from './output.ts'
import { isFolder } from './workspace.ts'

const SKIPPED_IN_FOLDER =
  /^\.|^(?:group_vars|host_vars|vars_plugins)$|(?:~|\.(?:py[co]|swp|bak|rpm|md|txt|rst|orig|cfg|retry))$/

function fail(message: string, exitCode: number): number {
  process.stderr.write(`${printable(message)}\n`)
  return exitCode
}

function failOn(errors: readonly ReadError[]): number {
  const maskedOf = memoized((file: SourceFile) => new MaskedFile(file, VOCABULARY))
  for (const error of errors) {
    const { place } = error
    const { line, column } = place.file.positionAt(place.start)
    fail(`${place.file.path}:${line}:${column}: ${maskedOf(place.file).redacted(messageOf(error), place)}`, 1)
  }
  return 1
}

/** Prints an inventory file or folder as `ansible-inventory --list` does, and gives the exit code. */
export async function inventoryCommand(path: string, write = print): Promise<number> {
  if (!existsSync(path)) return fail(`${path} does not exist.`, 2)
  const home = isFolder(path) ? path : dirname(path)
  const folder = slashed(home).replace(/^\.(?:\/|$)|(?<=.)\/$/g, '')
  const disk = diskTree(realpathSync.native(home), true)
  // Ansible follows every link.
  const snapshot = followingLinks(disk, { isBoundToPlace: () => true })
  async function read(names: readonly string[]): Promise<SourceFile[]> {
    const contents = await snapshot.read(names.toSorted(inOrderOf((name) => name.replaceAll('/', '\0'))))
    return Array.from(contents, ([name, content]) => sourceOf(childOf(folder, name), content))
  }

  const isWanted = (name: string): boolean => !name.split('/').some((step) => SKIPPED_IN_FOLDER.test(step))
  const inventories = await read(home === path ? (await snapshot.walk('')).filter(isWanted) : [basename(path)])
  const vars = await read([...(await snapshot.walk('group_vars')), ...(await snapshot.walk('host_vars'))])
  for (const [name, cause] of disk.refusals) return fail(`${childOf(folder, name)} cannot be read, as ${cause}.`, 2)
  if (!inventories.length) return fail(`${path} holds no inventory.`, 2)

  const result = listInventory({ folder, inventories, vars })
  if ('errors' in result) return failOn(result.errors)
  await write(result.json)
  return 0
}
