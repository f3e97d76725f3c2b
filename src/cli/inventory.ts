import { once } from 'node:events'
import { readdirSync, readFileSync, realpathSync, statSync } from 'node:fs'
import { posix } from 'node:path'
import { listInventory } from '../families/ansible/listing.ts'
import { LIMITS } from '../support/limits.ts'
import { printable } from '../support/quote.ts'
import { messageOf } from '../syntax/parsed.ts'
import { SourceFile } from '../syntax/source.ts'

const SKIPPED_IN_FOLDER =
  /^\.|^(?:group_vars|host_vars|vars_plugins)$|(?:~|\.(?:py[co]|swp|bak|rpm|md|txt|rst|orig|cfg|retry))$/

/** Prints an inventory file or folder as `ansible-inventory --list` does, and gives the exit code. */
export async function inventoryCommand(path: string): Promise<number> {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats) return fail(`${path} does not exist.`, 2)
  const folder = stats.isDirectory() ? path : posix.dirname(path)
  const inventories = filesAt(path, (name) => !SKIPPED_IN_FOLDER.test(name))
  const vars = ['group_vars', 'host_vars'].flatMap((name) => filesAt(posix.join(folder, name), () => true))
  if (!inventories.length) return fail(`${path} holds no inventory.`, 2)
  const tooLarge = [...inventories, ...vars].find((file) => statSync(file).size > LIMITS.fileBytes)
  if (tooLarge) return fail(`${tooLarge} is larger than ${LIMITS.fileBytes / 2 ** 20} MB, which is the limit.`, 1)

  const result = listInventory({
    folder: posix.join(folder, '.').replace(/^\.\/?$|\/$/, ''),
    inventories: inventories.map(read),
    vars: vars.map(read),
  })
  if ('json' in result) {
    for (const piece of result.json) if (!process.stdout.write(piece)) await once(process.stdout, 'drain')
    return 0
  }
  for (const error of result.errors) {
    const { place } = error
    const { line, column } = place.file.positionAt(place.start)
    fail(`${place.file.path}:${line}:${column}: ${messageOf(error)}`, 1)
  }
  return 1
}

function fail(message: string, exitCode: number): number {
  process.stderr.write(`${printable(message)}\n`)
  return exitCode
}

function read(path: string): SourceFile {
  return new SourceFile(path, readFileSync(path, 'utf8'))
}

/** The file at a path, or those under it in name order. `above` keeps a link from leading in a circle. */
function filesAt(path: string, isWanted: (name: string) => boolean, above: readonly string[] = []): string[] {
  const stats = statSync(path, { throwIfNoEntry: false })
  if (!stats?.isDirectory()) return stats?.isFile() ? [path] : []
  const real = realpathSync(path)
  if (above.includes(real)) return []
  const names = readdirSync(path).filter(isWanted).toSorted()
  return names.flatMap((name) => filesAt(posix.join(path, name), isWanted, [...above, real]))
}
