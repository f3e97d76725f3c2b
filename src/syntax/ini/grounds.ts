import { memoizedWeakly } from '../../support/memoized.ts'
import { lastIndexAtOrBefore } from '../../support/sorted.ts'
import type { Grounds } from '../parsed.ts'
import type { Place, SourceFile } from '../source.ts'
import { hasSeamIn } from '../template/excuse.ts'
import type { Template } from '../template/template.ts'

/** Where other templates are included, each of which may end in a section of its own. */
const includesIn = memoizedWeakly(({ gaps }: Template) =>
  memoizedWeakly((file: SourceFile) =>
    gaps.filter((gap) => /include|template/.test(file.slice(gap))).map(({ start }) => start),
  ),
)

/** A refused line is judged alone, unless the template may put it under another heading or end its value elsewhere. */
export function groundsOf({ file, start, end }: Place, headingAt: number, template: Template): Grounds {
  const heading = template.branchAt(headingAt)
  if (heading && heading.end <= start) return 'file'
  const lineEnd = file.lineAround(start).end
  if (end > lineEnd && hasSeamIn({ start, end }, template)) return 'file'
  const includes = includesIn(template)(file)
  return (includes[lastIndexAtOrBefore(includes, start)] ?? -1) >= headingAt ? 'file' : 'line'
}
