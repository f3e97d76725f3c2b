import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import type { Rule } from '../../../../../model/rule.ts'
import { not, SWITCH_WORDS, type Condition } from '../../../../../model/table/row.ts'
import { table } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { validatedSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

const TYPE = 'settings.securityType'
const TYPES = ['ConfidentialVM', 'TrustedLaunch']
const ENCRYPTION = 'osDisk.securityProfile.securityEncryptionType'
const CONFIDENTIAL_UEFI = 'settings.confidentialVM.uefiSettings'

const CONFIDENTIAL: Condition = { [TYPE]: 'ConfidentialVM' }
const WHOLE_DISK: Condition = { ...CONFIDENTIAL, [ENCRYPTION]: 'DiskWithVMGuestState' }

function lacksType(machine: Field): boolean {
  return machine.child('settings').isSet && not(...TYPES)(machine.get(TYPE))
}

function enablesTrustedLaunch(machine: Field): boolean {
  return machine.all('settings.trustedLaunch.uefiSettings.*').some((setting) => setting.text === 'Enabled')
}

export default {
  id: 'azure/security-type',
  severity: 'error',
  releases: '4.14+',
  check: table(validatedSettingsOf('azure'), [
    { at: 'osDisk.securityProfile', needs: 'settings' },
    { at: ENCRYPTION, when: CONFIDENTIAL, required: true, oneOf: ['VMGuestStateOnly', 'DiskWithVMGuestState'] },
    { at: CONFIDENTIAL_UEFI, when: CONFIDENTIAL, required: true },
    {
      at: `${CONFIDENTIAL_UEFI}.virtualizedTrustedPlatformModule`,
      when: CONFIDENTIAL,
      oneOf: ['Enabled'],
      aliases: SWITCH_WORDS,
    },
    { at: `${CONFIDENTIAL_UEFI}.secureBoot`, when: WHOLE_DISK, oneOf: ['Enabled'], aliases: SWITCH_WORDS },
    { at: 'encryptionAtHost', when: WHOLE_DISK, forbidden: true, zeroIsUnset: true },
    { at: 'settings.trustedLaunch', when: { [TYPE]: 'TrustedLaunch' }, required: true },
    {
      at: TYPE,
      when: (machine) => lacksType(machine) && machine.get(ENCRYPTION).isSet,
      required: true,
      oneOf: ['ConfidentialVM'],
      consequence: 'The installer refuses `securityEncryptionType` without it.',
    },
    {
      at: TYPE,
      when: (machine) => lacksType(machine) && enablesTrustedLaunch(machine),
      required: true,
      oneOf: ['TrustedLaunch'],
      fixTo: 'TrustedLaunch',
      consequence: 'The installer refuses the settings under `trustedLaunch` without it.',
    },
    { at: TYPE, oneOf: TYPES, severity: 'warning', consequence: 'The machines get no security features.' },
  ]),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'The security settings of a machine agree with its `securityType`.',
  why:
    'A confidential machine needs an encryption type for its disk and a virtual TPM. Encrypting the whole disk also ' +
    'needs Secure Boot, and rules out `encryptionAtHost`. From 4.21 a pool inherits from `defaultMachinePlatform` ' +
    'before it is checked.',
  examples: [
    mutate(
      onMachines(
        'azure',
        'settings:',
        '  trustedLaunch:',
        '    uefiSettings:',
        '      secureBoot: Enabled',
        '  securityType: TrustedLaunch',
      ),
      `
                securityType: TrustedLaunch`,
      '',
    ),
  ],
})
