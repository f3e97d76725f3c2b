import { speedUpFlattening } from './flattening.ts'

/** Below this, a run ends before V8 starts to optimise, and loading `node:v8` would cost more than it saves. */
const LARGE_INPUT = 25_000

/** With such a file the heap is hundreds of megabytes, and V8 would let it grow fourfold before it collects again. */
const HUGE_FILE = 8_000_000

const IS_NODE_20 = process.versions.v8.startsWith('11.')

let characters = 0

function setFlags(...flags: string[]): void {
  // Once a flag is set, V8 refuses Node's compiled copies of its own modules, and this one takes four times as long.
  process.getBuiltinModule('node:crypto')
  process.getBuiltinModule('node:v8').setFlagsFromString(flags.join(' '))
}

/** Has V8 optimise later and less. */
export function calmOptimiser(): void {
  setFlags('--no-turbo-inlining')
  // Later versions have a cheaper first optimiser, and other flags. Marking in tasks would come when all is done.
  if (IS_NODE_20) setFlags('--interrupt-budget=600000', '--no-incremental-marking-task')
}

/**
 * V8's defaults suit a server. In a run of a second or two, its optimiser and parallel collector take a third of all
 * CPU time for code that is about to finish, so they are made less eager once enough characters have been read. The
 * flags for concurrent and parallel marking must stay as they are: changing those in a running process can crash it.
 */
export function tuneForReading(count: number): void {
  const before = characters
  characters += count
  if (count >= HUGE_FILE) setFlags('--heap-growing-percent=100')
  if (before >= LARGE_INPUT || characters < LARGE_INPUT) return
  setFlags('--semi-space-growth-factor=16', '--no-parallel-scavenge')
  calmOptimiser()
  if (IS_NODE_20) speedUpFlattening()
}
