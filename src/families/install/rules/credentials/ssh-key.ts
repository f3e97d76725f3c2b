import { restoreSshKey, sshKeyType } from '../../../../formats/ssh-key.ts'
import type { Page } from '../../../../model/page.ts'
import { fix, type Context, type Rule } from '../../../../model/rule.ts'
import { set } from '../../../../syntax/change.ts'
import type { Field } from '../../../../syntax/field.ts'
import { INSTALLER_STOPS } from '../../consequences.ts'
import type { InstallCluster } from '../../load/cluster.ts'

const BLOB = 'AAAAC3NzaC1lZDI1NTE5AAAAIAcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcHBwcH'

function whatItHolds(text: string): string {
  if (text.includes('PRIVATE KEY')) return 'holds a private key'
  return /^[~./]\S*$|^\S*\.pub$/.test(text.trim()) ? 'is a file name' : 'holds no whole public key'
}

function reportNoKey(key: Field, text: string, { report }: Context): void {
  const restored = restoreSshKey(text)
  const wanted = "the one line of a `.pub` file: the key's type, then its data"
  report(key, `${key.label} ${whatItHolds(text)}, but must be ${wanted}.`, {
    consequence: INSTALLER_STOPS,
    fix: restored ? fix('Write the key as one line, with its type', set(key, restored)) : undefined,
  })
}

function checkStrayLine(line: Field, key: Field, fips: Field, { report, target }: Context): void {
  // In FIPS mode the installer still looks only for the first key.
  const isRefused = !fips.flag && !fips.isUnknown && target.isRelease('4.20+')
  if (!isRefused && !/^\s*[^#\s]/.test(line.text ?? '')) return
  report(line, `This line of ${key.label} is not a public key.`, {
    consequence: isRefused ? 'From 4.20 the installer stops on it.' : 'It gives nobody access.',
    severity: isRefused ? 'error' : 'warning',
  })
}

export default {
  id: 'credentials/ssh-key',
  severity: 'error',
  check({ config }, context) {
    const key = config.child('sshKey')
    const { text } = key
    if (text === undefined || (!text.includes('\n') && sshKeyType(text))) return
    // A line of spaces may be a masked template tag.
    const lines = key.split('\n').filter((line) => line.text?.trim())
    const others = lines.filter((line) => !sshKeyType(line.text ?? ''))
    if (others.length === lines.length) return reportNoKey(key, text, context)
    for (const line of others) checkStrayLine(line, key, config.child('fips'), context)
  },
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: '`sshKey` must hold public keys in the form of `authorized_keys`.',
  why:
    'The installer wants the content of a `.pub` file. Up to 4.19 one readable key is enough; from 4.20 every line ' +
    'must be a key, so comments are refused too.',
  examples: [
    { wrong: `sshKey: ${BLOB} admin`, right: `sshKey: ssh-ed25519 ${BLOB} admin` },
    { wrong: `sshKey: |\n  # operations\n  ssh-ed25519 ${BLOB}`, right: `sshKey: |\n  ssh-ed25519 ${BLOB} operations` },
  ],
})
