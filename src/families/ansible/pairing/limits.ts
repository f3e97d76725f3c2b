/** How far the search for a template's variables goes. All lie well above real use. */
export const PAIRING_LIMITS = {
  /** Files that are read to see whether they are playbooks. The nearest come first. */
  playbooks: 500,
  /** Files that are read to see whether they are inventories, for one playbook. */
  inventories: 500,
  /** Scripts that are read to see what they pass to one playbook. */
  scripts: 50,
  files: 20_000,
  /** Batches of reads, each of which follows from the one before. */
  rounds: 40,
  /** Tasks times hosts, and evaluations, in one playbook with one inventory. */
  steps: 300_000,
  /** The same, for all that may render one template. */
  allSteps: 2_000_000,
  /** Includes, roles or facts that depend on one another. */
  depth: 30,
  instances: 2000,
} as const

/** Whether an include or a dependency neither closes a circle nor goes too deep. */
export function mayEnter(path: string, trail: readonly string[]): boolean {
  return !trail.includes(path) && trail.length < PAIRING_LIMITS.depth
}
