import { render, type Rendering } from './render.ts'
import type { Scope } from './scope.ts'
import type { Tree } from './tree.ts'

const waiting = new WeakMap<Scope, { readonly tree: Tree; readonly rendering: Rendering }>()

/** A pairing renders a template to learn what it reads. The result waits for the check, which needs the same. */
export function renderAhead(tree: Tree, scope: Scope): Rendering {
  const rendering = render(tree, scope)
  waiting.set(scope, { tree, rendering })
  return rendering
}

/** Gives it up, so that it is not kept for the rest of the run. */
export function takeRendering(tree: Tree, scope: Scope): Rendering | undefined {
  const found = waiting.get(scope)
  return found?.tree === tree && waiting.delete(scope) ? found.rendering : undefined
}
