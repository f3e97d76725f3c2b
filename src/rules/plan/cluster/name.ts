import { patternFormat, type Format } from '../../../formats/format.ts'
import { DNS_SUBDOMAIN } from '../../../formats/name.ts'
import { choiceOf } from '../../../model/fixes.ts'
import type { Page } from '../../../model/page.ts'
import type { Plan } from '../../../model/plan.ts'
import type { Platform } from '../../../model/platform.ts'
import { isReadBy } from '../../../model/refusal.ts'
import type { Fix, Rule } from '../../../model/rule.ts'
import { table } from '../../../model/table/table.ts'
import type { Target } from '../../../model/target.ts'
import { lazy } from '../../../support/memoized.ts'
import type { Field } from '../../../syntax/field.ts'
import { vsphereWith } from '../vip/sample.ts'

const at = ''

function installersName(plan: Plan, target: Target): Field[] {
  return isReadBy(plan, 'installer', target) ? [plan.name] : []
}

function onPlatform(...names: Platform[]): (name: Field, plan: Plan) => boolean {
  return (_, { platform }) => platform !== undefined && names.includes(platform)
}

const NAME: Format = {
  ...DNS_SUBDOMAIN,
  expected: 'made of lower-case letters, digits, dots and inner hyphens',
  repair: (text) => text.trim().toLowerCase().replaceAll('_', '-'),
}
const LETTER_FIRST = patternFormat(/^\D/, 'a name that starts with a letter on this platform')
const NO_DOT = patternFormat(/^[^.]*$/, 'a name without dots on this platform')

const azureReserved = lazy(() =>
  `access azure bing bizspark biztalk cortana directx dotnet dynamics excel exchange forefront groove hololens hyperv
  kinect lync msdn o365 office office365 onedrive onenote outlook powerpoint sharepoint skype visio visualstudio
  web.config xbox`.split(/\s+/),
)

const AZURE_TRADEMARK = /^login|microsoft|windows/

const AZURE_NAME: Format = {
  expected:
    'free of the words that Azure reserves: `login` at the start, `microsoft`, `windows`, or a product name alone',
  test: (text) => !AZURE_TRADEMARK.test(text) && !azureReserved().includes(text),
}

function hyphenated(name: Field): Fix[] {
  const words = name.text?.toLowerCase().match(/[a-z\d]+/g)
  return words ? choiceOf(name, [words.join('-')]) : []
}

export default {
  id: 'cluster/name',
  severity: 'error',
  releases: '4.1+',
  check: table(installersName, [
    { at, required: true, format: NAME, offers: hyphenated },
    { at, maxLength: 54, releases: '4.2+' },
    { at, maxLength: 14, when: onPlatform('openstack'), releases: '4.2-4.9' },
    { at, maxLength: 14, when: onPlatform('ovirt'), releases: '4.7-4.11' },
    { at, format: LETTER_FIRST, when: onPlatform('gcp'), releases: '4.3+' },
    { at, format: LETTER_FIRST, when: onPlatform('azure'), releases: '4.4+' },
    { at, format: AZURE_NAME, when: onPlatform('azure'), releases: '4.22+' },
    {
      at,
      format: AZURE_NAME,
      when: (name, plan) => plan.platform === 'azure' && AZURE_TRADEMARK.test(name.text ?? ''),
      releases: '4.2-4.21',
      severity: 'warning',
      consequence: 'Azure will refuse the public names that are made from it.',
    },
    { at, format: NO_DOT, offers: hyphenated, when: onPlatform('openstack'), releases: '4.6+' },
    {
      at,
      format: NO_DOT,
      offers: hyphenated,
      when: onPlatform('baremetal', 'nutanix', 'powervc', 'vsphere'),
      releases: '4.11+',
    },
    {
      at,
      format: NO_DOT,
      offers: hyphenated,
      when: (_, { platform, vips }) => platform === 'openstack' || vips.some(({ holder }) => holder.isSet),
      severity: 'warning',
      consequence: 'A dot breaks the settings of keepalived, which serves the virtual addresses.',
    },
  ]),
} satisfies Rule<Plan>

const VIPS = ['apiVIP: 192.168.40.5', 'ingressVIP: 192.168.40.6']

export const page = (): Page => ({
  summary: 'The cluster name must be a DNS name that its platform allows.',
  why:
    'The name becomes part of every host name and cloud resource. It has at most 54 characters, starts with a letter ' +
    'on Azure and GCP, and has no dot on premises. Older releases allow only 14 characters on OpenStack and oVirt.',
  symptom:
    'Before 4.11 the installer accepts a dot on premises, where it breaks the settings of keepalived, and the ' +
    'install times out.',
  reports: ['https://github.com/openshift/installer/pull/5931', 'https://github.com/openshift/installer/pull/3934'],
  examples: [
    { wrong: 'metadata:\n  name: Prod-East', right: 'metadata:\n  name: prod-east' },
    { wrong: 'metadata:\n  name: prod_east', right: 'metadata:\n  name: prod-east' },
    {
      release: '4.8',
      wrong: `${vsphereWith(...VIPS)}\nmetadata: { name: prod.east }`,
      right: `${vsphereWith(...VIPS)}\nmetadata: { name: prod-east }`,
    },
  ],
})
