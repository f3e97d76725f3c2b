import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  lstatSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'

const SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const

/** Lets synchronous work finish before a signal ends the process. */
export async function withSignalsHeld<T>(work: () => T): Promise<T> {
  let received: NodeJS.Signals | undefined
  const hold = (signal: NodeJS.Signals): void => void (received = signal)
  for (const signal of SIGNALS) process.on(signal, hold)
  try {
    return work()
  } finally {
    // Signals are delivered between one round of immediates and the next.
    await setImmediate()
    await setImmediate()
    for (const signal of SIGNALS) process.off(signal, hold)
    if (received) process.kill(process.pid, received)
  }
}

function replace(path: string, old: Buffer, bytes: Buffer): string | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false })
  if (!stats?.isFile()) return 'it is not in the working tree'
  if (!(stats.mode & 0o222)) return 'it is read-only'
  if (stats.nlink > 1) return 'it has other hard links, which would keep the old text'
  accessSync(path, constants.W_OK)
  // Should the process be killed outright, the suffix keeps a later run from reading the draft.
  const draft = join(dirname(path), `.shiftlint-${process.pid}.swp`)
  try {
    writeFileSync(draft, bytes, { mode: 0o600, flag: 'wx', flush: true })
    if (process.getuid?.() === 0) chownSync(draft, stats.uid, stats.gid)
    chmodSync(draft, stats.mode)
    if (!readFileSync(path).equals(old)) return 'it has changed since it was read'
    renameSync(draft, path)
    return undefined
  } finally {
    rmSync(draft, { force: true })
  }
}

/** Replaces a file that still holds `old` in one step, so that a crash leaves either text whole. Says why, if not. */
export function replaceFile(path: string, old: Buffer, bytes: Buffer): string | undefined {
  try {
    return replace(path, old, bytes)
  } catch (error) {
    const { syscall, message } = error as NodeJS.ErrnoException
    if (!syscall) throw error
    return `writing it failed (${message.split(',')[0]})`
  }
}
