import { sshKeyType } from '../../../formats/ssh-key.ts'
import { mutate } from '../../../model/example.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Rule } from '../../../model/rule.ts'
import { whereAssisted } from './common/service.ts'
import { agentCluster } from './sample.ts'

const PLAIN_KEY = /^(?:ssh-(?:rsa|dss|ed25519)|ecdsa-sha2-nistp(?:256|384|521)) [\dA-Za-z+/]+=*(?: |$)/

const NO_KEY = 'is not a public key'

function faultOf(line: string): string | undefined {
  const type = sshKeyType(line)
  if (!type) return NO_KEY
  if (/^sk-|-cert-/.test(type)) return 'is a certificate or a key on a security token'
  return PLAIN_KEY.test(line) ? undefined : 'has options before the key, or more than a space between its parts'
}

export default {
  id: 'assisted/ssh-key',
  severity: 'error',
  releases: '4.1+',
  yieldsTo: ['credentials/ssh-key'],
  check: whereAssisted(({ sshKey }, { report }) => {
    if (sshKey?.text === undefined) return
    const refusedBy = { assisted: 'all' } as const
    const lines = sshKey.split('\n').filter((line) => line.text?.trim())
    const faults = lines.map((line) => ({ line, fault: faultOf(line.text?.trim() ?? '') }))
    if (faults.every(({ fault }) => fault === NO_KEY)) {
      return report(sshKey, `${sshKey.label} holds no whole public key.`, { refusedBy })
    }
    for (const { line, fault } of faults) {
      if (!fault) continue
      const help = 'Give each line an RSA, ECDSA or Ed25519 key, as its `.pub` file has it.'
      report(line, `This line of ${sshKey.label} ${fault}.`, { refusedBy, help })
    }
    // A masked template tag leaves spaces, so only a line with nothing in it counts.
    if (sshKey.text.trim().includes('\n\n')) {
      report(sshKey, `${sshKey.label} has an empty line between its keys.`, { refusedBy, subject: 'empty line' })
    }
  }),
} satisfies Rule<Plan>

const KEY = 'ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH admin'

export const page = (): Page => ({
  summary: 'Each line of the SSH key is a plain RSA, ECDSA or Ed25519 public key.',
  why:
    'The installer takes any line of `authorized_keys`. The assisted service takes no options, certificates, keys on ' +
    'security tokens, comment lines or empty lines.',
  symptom: 'The hosts boot, but the cluster is never registered: the key `does not match any supported type`.',
  examples: [mutate(agentCluster(`sshKey: ${KEY}`), 'ssh-ed25519', 'no-pty ssh-ed25519')],
})
