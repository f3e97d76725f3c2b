import { patternFormat } from '../../../../formats/format.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import type { Field } from '../../../../syntax/field.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { MISREAD } from '../../scopes.ts'
import { volumeTable } from './common/volumes.ts'

const QUANTITY = patternFormat(/^[\d.]+(?:[KMGTPE]i|[kMGTPE])?$/, 'a quantity such as `10Gi`', (text) =>
  text.toUpperCase().replace(/ ?([MGT])I?B?$/, '$1i'),
)

const KINDS_WITH_VOLUME = ['nfs', 'openstack', 'hostpath']
const OUTCOME = { severity: 'warning', consequence: 'The API refuses the volume, late in the install.' } as const

const registry = (setting: string): string => `
  openshift_hosted_registry_storage_kind=hostpath
  openshift_hosted_registry_storage_${setting}`

export default {
  id: 'storage/volume',
  severity: 'warning',
  yieldsTo: MISREAD,
  check: volumeTable((prefix) => {
    const isMadeByPlaybooks = (vars: Field): boolean =>
      KINDS_WITH_VOLUME.includes(vars.child(`${prefix}_kind`).text ?? '')
    const isLoneMode = (vars: Field): boolean => /^Read\w+$/.test(vars.child(`${prefix}_access_modes`).text ?? '')
    return [
      { at: `${prefix}_volume_size`, format: QUANTITY, when: isMadeByPlaybooks, ...OUTCOME },
      {
        at: `${prefix}_access_modes`,
        listOfText: true,
        when: (vars) => isMadeByPlaybooks(vars) && isLoneMode(vars),
        ...OUTCOME,
      },
    ]
  }),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: "A component's volume has a Kubernetes quantity for its size, and a list of access modes.",
  why: 'The playbooks copy both into the volume and its claim unchecked.',
  symptom: 'With the cluster already up, the task that creates the persistent volumes fails.',
  examples: [
    { wrong: registry('volume_size=10GB'), right: registry('volume_size=10Gi') },
    { wrong: registry('access_modes=ReadWriteOnce'), right: registry(`access_modes=['ReadWriteOnce']`) },
  ],
})
