import type { Evaluation } from '../../../../model/evaluation.ts'
import { memoizedWeakly } from '../../../../support/memoized.ts'
import type { SourceFile } from '../../../../syntax/source.ts'

const keysIn = memoizedWeakly(
  ({ text }: SourceFile) => new Set(text.replace(/^[ \t]*#.*/gm, '').match(/(?<!\S)[A-Za-z_]\w{0,99}(?= ?[:=])/g)),
)

/** The keys in the files that give a template its variables. The variables' names are among them. */
export function keysOf({ sources }: Evaluation): Set<string> {
  return new Set(sources.flatMap((file) => [...keysIn(file)]))
}

export function isDefined(name: string, { sources, input }: Evaluation): boolean {
  return sources.some((file) => keysIn(file).has(name)) && typeof input.scope.lookup(name) === 'object'
}
