/** Below this, a run ends before V8 starts to optimise, and loading `node:v8` would cost more than it saves. */
const LARGE_INPUT = 100_000

let characters = 0

/**
 * V8's defaults suit a server. In a run of a second or two, its optimiser and parallel collector take a third of all
 * CPU time for code that is about to finish, so they are made less eager once enough characters have been read.
 */
export function tuneForReading(count: number): void {
  const wasSmall = characters < LARGE_INPUT
  characters += count
  if (!wasSmall || characters < LARGE_INPUT) return
  const flags = ['--no-turbo-inlining', '--semi-space-growth-factor=16', '--no-parallel-scavenge']
  // Later versions have a cheaper first optimiser, and no such flag.
  if (process.versions.v8.startsWith('11.')) flags.push('--interrupt-budget=600000')
  process.getBuiltinModule('node:v8').setFlagsFromString(flags.join(' '))
}
