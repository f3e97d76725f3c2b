import { vi } from 'vitest'
import { inventoryCommand } from '../../src/cli/inventory.ts'
import { folderOf } from './cli.ts'

/** What the `inventory` command prints for files on disk, or nothing if it fails. Runs in-process, for speed. */
export async function listingOf(files, inventory) {
  const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
  let printed = ''
  const exitCode = await inventoryCommand(
    folderOf(files).path(inventory),
    async (pieces) => void (printed += [...pieces].join('')),
  )
  stderr.mockRestore()
  return exitCode === 0 ? JSON.parse(printed) : undefined
}
