import type { ChangedFile, Explorer } from '../../../model/family.ts'
import { childOf, nameOf } from '../../../support/paths.ts'
import type { SourceFile } from '../../../syntax/source.ts'
import { toPlain } from '../../../syntax/value.ts'
import { KUSTOMIZATION_NAMES } from '../recognise.ts'
import { kustomizationIn, MODIFYING_KEYS, pathsOf } from './kustomizations.ts'

// To look behind a kustomization takes requests, which a change to an application should not pay for.
const APPLICATION =
  /^(?:images|replicas):|\bkind: *(?:Deployment|StatefulSet|DaemonSet|CronJob|Service|Ingress|Route)\b/m
const ORDINARY_KINDS =
  'deploy(?:ment)?|statefulset|daemonset|(?:cron)?job|service(?:account)?|svc|ingress|route|configmap|secret|' +
  'namespace|ns|rbac|role(?:binding)?|pvc|hpa|pdb|networkpolicy|subscription|operatorgroup'
const ORDINARY_FILE = new RegExp(`(?<!cluster[-_.])(?<![a-z])(?:${ORDINARY_KINDS})s?\\.ya?ml$`, 'i')
const IS_FILE = /\.(?:ya?ml|json)$/
const SAMPLED_ENTRIES = 8

function kustomizationPathsIn(folder: string): string[] {
  return KUSTOMIZATION_NAMES.map((name) => childOf(folder, name))
}

function sourcesOf(file: SourceFile | undefined): string[] {
  const kustomization = file && kustomizationIn(file)
  return kustomization ? pathsOf([...kustomization.resources, ...kustomization.components]) : []
}

function modifiersOf(file: SourceFile): string {
  const { root } = kustomizationIn(file)
  return JSON.stringify(MODIFYING_KEYS.map((key) => root.child(key).value).map((value) => value && toPlain(value)))
}

/** What some entries of a kustomization lead to. */
async function reachedFrom(
  first: readonly string[],
  changed: ReadonlySet<string>,
  explorer: Explorer,
): Promise<string[]> {
  let entries = first
  const found = new Set<string>()
  while (entries.length) {
    const paths = entries
      .filter((path) => !ORDINARY_FILE.test(nameOf(path)))
      .flatMap((path) => {
        if (IS_FILE.test(path)) return path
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

/** An entry that the change adds, and that is not there. */
async function isDeadEnd(path: string, changed: ReadonlySet<string>, explorer: Explorer): Promise<boolean> {
  if (ORDINARY_FILE.test(nameOf(path)) || changed.has(path) || explorer.claimOn(path)) return false
  if (IS_FILE.test(path)) return !(await explorer.peek([path])).size
  return !kustomizationPathsIn(path).some((each) => explorer.claimOn(each))
}

/** The files that an edit to a kustomization newly applies, or applies in another way. */
export async function implicatedBy({ before, after, changed }: ChangedFile, explorer: Explorer): Promise<string[]> {
  const isApplication = APPLICATION.test(after.text)
  if (isApplication && !before) return []
  const isBroken = kustomizationIn(after).read.errors.length > 0
  const isReshaped = !isApplication && before && (isBroken || modifiersOf(before) !== modifiersOf(after))
  const old = new Set(isReshaped ? [] : sourcesOf(before))
  const added = sourcesOf(isBroken ? before : after).filter((path) => !old.has(path))
  const reached = await reachedFrom(added, changed, explorer)
  const deadEnds = await Promise.all(isApplication ? [] : added.map((path) => isDeadEnd(path, changed, explorer)))
  if (!deadEnds.includes(true)) return reached
  // Only its other entries can show that the kustomization is a fleet's, and so that the slip matters.
  return [...reached, ...(await reachedFrom([...old].slice(0, SAMPLED_ENTRIES), changed, explorer))]
}
