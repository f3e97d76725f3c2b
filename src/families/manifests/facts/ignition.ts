import { lazy } from '../../../support/memoized.ts'
import type { Schema } from './schema.ts'
import { FLAG, listOf, mapOf, NUMBER, TEXT } from './shapes.ts'

/** The types of the common keys of Ignition 3.2. */
export const ignitionSchema = lazy((): Schema => {
  const node = { overwrite: FLAG, user: mapOf('name', { id: NUMBER }), group: mapOf('name', { id: NUMBER }) }
  const resource = mapOf('source compression')
  const partition = mapOf('label', { number: NUMBER, sizeMiB: NUMBER, startMiB: NUMBER })
  const unit = mapOf('name contents', { enabled: FLAG, mask: FLAG, dropins: listOf(mapOf('name contents')) })
  return mapOf('', {
    ignition: mapOf('version'),
    storage: mapOf('', {
      files: listOf(mapOf('path', { ...node, mode: NUMBER, contents: resource, append: listOf(resource) })),
      directories: listOf(mapOf('path', { ...node, mode: NUMBER })),
      links: listOf(mapOf('path target', { ...node, hard: FLAG })),
      disks: listOf(mapOf('device', { wipeTable: FLAG, partitions: listOf(partition) })),
      filesystems: listOf(mapOf('device format path', { wipeFilesystem: FLAG, mountOptions: listOf(TEXT) })),
    }),
    systemd: mapOf('', { units: listOf(unit) }),
    passwd: mapOf('', {
      users: listOf(mapOf('name passwordHash', { sshAuthorizedKeys: listOf(TEXT), groups: listOf(TEXT) })),
    }),
  })
})
