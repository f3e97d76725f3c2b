import type { ChangedFile, Explorer } from '../../../model/family.ts'
import { nameOf } from '../../../support/paths.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { toPlain } from '../../../syntax/value.ts'
import { kustomizationPathsIn } from './follow.ts'
import { kustomizationIn, MODIFYING_KEYS, pathsOf } from './kustomizations.ts'

// To look behind a kustomization takes requests, which a change to an application should not pay for.
const APPLICATION =
  /^(?:images|replicas):|\bkind: *(?:Deployment|StatefulSet|DaemonSet|CronJob|Service|Ingress|Route)\b/m
const ORDINARY_KINDS =
  'deploy(?:ment)?|statefulset|daemonset|(?:cron)?job|service(?:account)?|svc|ingress|route|configmap|secret|' +
  'namespace|ns|rbac|role(?:binding)?|pvc|hpa|pdb|networkpolicy|subscription|operatorgroup'
const ORDINARY_FILE = new RegExp(`(?<!cluster[-_.])(?<![a-z])(?:${ORDINARY_KINDS})s?\\.ya?ml$`, 'i')

function sourcesOf(file: SourceFile | undefined): string[] {
  const kustomization = file && kustomizationIn(file)
  return kustomization ? pathsOf([...kustomization.resources, ...kustomization.components]) : []
}

function modifiersOf(file: SourceFile): string {
  const { root } = kustomizationIn(file)
  return JSON.stringify(MODIFYING_KEYS.map((key) => root.child(key).value).map((value) => value && toPlain(value)))
}

/** The files that an edit to a kustomization newly applies, or applies in another way. */
export async function implicatedBy({ before, after, changed }: ChangedFile, explorer: Explorer): Promise<string[]> {
  const isApplication = APPLICATION.test(after.text)
  if (isApplication && !before) return []
  const isBroken = kustomizationIn(after).read.errors.length > 0
  const isReshaped = !isApplication && before && (isBroken || modifiersOf(before) !== modifiersOf(after))
  const old = new Set(isReshaped ? [] : sourcesOf(before))
  let entries = sourcesOf(isBroken ? before : after).filter((path) => !old.has(path))
  const found = new Set<string>()
  while (entries.length) {
    const paths = entries
      .filter((path) => !ORDINARY_FILE.test(nameOf(path)))
      .flatMap((path) => {
        if (/\.(?:ya?ml|json)$/.test(path)) return path
        const candidates = kustomizationPathsIn(path)
        return candidates.find((each) => changed.has(each)) ?? candidates
      })
      .filter((path) => !found.has(path) && found.add(path))
    await explorer.read(paths)
    const claims = paths.flatMap((path) => explorer.claimOn(path) ?? [])
    entries = claims.flatMap(({ kind, file }) => (kind === 'kustomization' ? sourcesOf(file) : []))
  }
  return [...found].filter((path) => explorer.claimOn(path))
}
