import type { Claim } from '../../../model/family.ts'
import type { Objection, ReadFile } from '../../../model/loader.ts'
import { memoizedWeakly } from '../../../support/memoized.ts'
import missingResource from '../rules/kustomize/missing-resource.ts'
import { kustomizationIn } from './kustomizations.ts'
import type { Listing } from './routes.ts'

/** Teams keep these out of Git on purpose, and put them in place before they build. */
const KEPT_ELSEWHERE = /secret|cred|passw|token|auth|cert|key|image-?set/i

/** A kustomization as a file that is checked. */
export const readListing = memoizedWeakly(({ file, missing }: Claim & Partial<Listing>): ReadFile => {
  const kustomization = kustomizationIn(file)
  if (!missing?.size) return kustomization.read
  const objections = kustomization.entries.flatMap(({ field, path = '' }): Objection[] => {
    if (!missing.has(path)) return []
    const { place, text = '' } = field
    if (!place || KEPT_ELSEWHERE.test(text)) return []
    const problem = `The kustomization lists ${field.shown}, which does not exist.`
    const consequence = 'Kustomize then builds nothing, so no cluster that it lists is applied.'
    const help = 'Correct the path, or remove the entry.'
    return [{ rule: missingResource, place, problem, consequence, help, subject: text }]
  })
  return { ...kustomization.read, objections }
})
