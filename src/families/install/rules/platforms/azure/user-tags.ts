import { patternFormat } from '../../../../../formats/format.ts'
import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table } from '../../../../../model/table/table.ts'
import { repeatsIn } from '../../../../../support/grouping.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { onCloud } from '../public-cloud/sample.ts'

const KEY = patternFormat(
  /^[a-z](?:[\w.-]{0,126}\w)?$/i,
  'up to 128 letters, digits and `_.-`, from a letter to a letter, digit or `_`',
)
const UNRESERVED_KEY = patternFormat(
  /^(?!name$|kubernetes\.io|openshift\.io|microsoft|azure|windows)/i,
  'other than `name`, and free of the prefixes `kubernetes.io`, `openshift.io`, `microsoft`, `azure` and `windows`',
)

const checkKeyCase: Check<InstallCluster> = ({ config }, { report }) => {
  for (const [tag, first] of repeatsIn(config.all('platform.azure.userTags.*'), ({ name }) => name.toLowerCase())) {
    report(tag, `${tag.label} and ${first.label} are one key to Azure, which ignores case.`, {
      consequence: INSTALLER_STOPS,
      related: { 'the first use': first },
      onKey: true,
    })
  }
}

export default {
  id: 'azure/user-tags',
  severity: 'error',
  releases: '4.13+',
  check: allOf(
    table(platformOf('azure'), [
      { at: 'userTags', maxItems: 10 },
      {
        at: 'userTags.*',
        required: true,
        keyFormat: KEY,
        format: patternFormat(/^[\w+-@]{1,256}$/, 'up to 256 letters, digits and `_+,-./:;<=>?@`'),
      },
      { at: 'userTags.*', keyFormat: UNRESERVED_KEY },
      { at: 'userTags', when: { cloudName: ['AzureChinaCloud', 'AzureGermanCloud', 'AzureStackCloud'] }, maxItems: 0 },
      { at: 'userTags', when: { cloudName: 'AzureUSGovernmentCloud' }, releases: '4.13-4.21', maxItems: 0 },
    ]),
    checkKeyCase,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'There are ten user tags at most, with keys and values that Azure allows.',
  why:
    'Azure ignores the case of keys, and keeps some prefixes to itself. The installer takes tags only in the public ' +
    'cloud, and from 4.22 in the US government cloud.',
  examples: [mutate(onCloud('azure', 'userTags:', '  team: billing'), 'team', 'azure-team')],
})
