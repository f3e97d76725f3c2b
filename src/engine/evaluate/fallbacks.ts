import type { Unit } from '../../model/family.ts'
import type { Task } from '../judge/judge.ts'
import { atMost } from './firm.ts'
import { jobsIn, passOf, type Pass } from './pass.ts'
import type { Traced } from './trace-back.ts'

const FALLBACK = /\bdefault\b|\| *d\(/

/** What would be an error if the literal of a `default` were printed. Any run may override it, so it only warns. */
export async function badFallbacks(
  unit: Unit,
  pass: Pass,
  task: Task,
  foundIn: (pass: Pass) => Traced[],
): Promise<Traced[]> {
  const [{ way }, jobs] = [pass, jobsIn(pass)]
  if (way.isMasked || !jobs.some(({ file }) => FALLBACK.test(file.text))) return []
  const found = foundIn(await passOf(unit, jobs, { ...way, takesDefaults: true }, task))
  return found
    .filter(({ isWeak, peak, place }) => isWeak && peak === 'error' && FALLBACK.test(place.file.slice(place)))
    .map((each) => ({ ...each, ...atMost(each, 'warning'), fix: undefined }))
}
