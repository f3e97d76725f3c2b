import { completeManifest } from '../../support/complete-manifest.ts'
import { check } from '../../support/memory.ts'

/** A valid object named `edge`, with these members in its `spec`. */
export function object(kind, ...members) {
  return completeManifest(kind, ['spec:', ...members.map((member) => `  ${member}`)].join('\n'))
}

export const kustomization = (text) => `apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\n${text}\n`

/** Each finding as "severity rule file". */
export async function found(files, setting?) {
  const { findings } = await check(files, setting)
  return findings.map(({ severity, rule, file }) => `${severity} ${rule} ${file}`)
}
