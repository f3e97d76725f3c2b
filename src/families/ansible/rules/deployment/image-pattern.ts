import { setTo } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Fix, Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { everyHost, isEnterprise, isOrigin } from '../../scopes.ts'

/** A mirror that is named alone keeps the images under their usual names. */
function patternOn(url: Field, images: string | undefined): Fix | undefined {
  const registry = /^(?:https?:\/\/)?([\w-]+[.:][\w.:-]+)\/?$/.exec(url.text ?? '')?.[1]
  return registry && images ? setTo(url, `${registry}/${images}-\${component}:\${version}`) : undefined
}

export default {
  id: 'deployment/image-pattern',
  severity: 'error',
  check: table(everyHost, [
    {
      at: 'oreg_url',
      format: {
        expected: 'a pattern such as `mirror.example.com/openshift3/ose-${component}:${version}`',
        test: (text) => text.includes('/') && text.includes('{component}') && !text.includes('://'),
        repair: (text) => text.replace(/^https?:\/\//, ''),
      },
      consequence: 'The install will not find its images.',
      fix: (url, vars) =>
        patternOn(url, isEnterprise(vars) ? 'openshift3/ose' : isOrigin(vars) ? 'openshift/origin' : undefined),
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`oreg_url` is a pattern of image names, not the address of a registry.',
  why:
    'The playbooks put the name of each image in place of `${component}`, and its tag in place of `${version}`. From ' +
    '3.10 they also cut the pattern apart to find the etcd image.',
  symptom: 'A task that needs the etcd image fails with `oreg_url malformed`.',
  reports: ['https://github.com/openshift/openshift-ansible/issues/10399'],
  examples: [
    {
      wrong: 'oreg_url=mirror.example.com',
      right: 'oreg_url=mirror.example.com/openshift/origin-${component}:${version}',
    },
    {
      wrong: 'oreg_url=https://mirror.example.com/openshift/origin-${component}:${version}',
      right: 'oreg_url=mirror.example.com/openshift/origin-${component}:${version}',
    },
  ],
})
