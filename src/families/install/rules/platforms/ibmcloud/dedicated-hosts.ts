import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { UNSET } from '../../../../../model/table/row.ts'
import { table, within } from '../../../../../model/table/table.ts'
import type { Field } from '../../../../../syntax/field.ts'
import { installerStops } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { machineSettingsOf } from '../../../scopes.ts'
import { onMachines } from '../public-cloud/sample.ts'

function familyOf({ text }: Field): string | undefined {
  return text?.split('-')[0]
}

const checkAgainstPool: Check<InstallCluster> = (cluster, { report }) => {
  for (const settings of machineSettingsOf('ibmcloud')(cluster)) {
    const [hosts, zones, type] = [settings.child('dedicatedHosts'), settings.child('zones'), settings.child('type')]
    if (!hosts.isPresent) continue
    if (hosts.count !== undefined && zones.count !== undefined && hosts.count !== zones.count) {
      report(hosts, `${hosts.label} lists ${hosts.count}, but ${zones.label} lists ${zones.count}.`, {
        consequence: installerStops('it wants one dedicated host for each zone'),
        related: { 'the zones': zones },
      })
    }
    for (const profile of hosts.all('*.profile')) {
      if (!profile.text || !type.text || familyOf(profile) === familyOf(type)) continue
      report(profile, `A host of the profile ${profile.shown} cannot run machines of the type ${type.shown}.`, {
        consequence: 'The installer wants both from one family.',
        related: { 'the machine type': type },
      })
    }
  }
}

export default {
  id: 'ibmcloud/dedicated-hosts',
  severity: 'error',
  releases: '4.10+',
  check: allOf(
    table(machineSettingsOf('ibmcloud'), [{ at: 'dedicatedHosts', needs: 'type', emptyListIsSet: true }]),
    table(within(machineSettingsOf('ibmcloud'), 'dedicatedHosts.*'), [
      { at: 'profile', when: { name: UNSET }, required: true },
    ]),
    checkAgainstPool,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: "A pool on dedicated hosts has a `type`, and one host of that type's family for each zone.",
  why:
    'The installer pairs hosts and zones by position. A host is either an existing one, by `name`, or a new one, by ' +
    '`profile`.',
  examples: [
    mutate(
      onMachines('ibmcloud', 'type: bx2-4x16', 'zones: [us-south-1]', 'dedicatedHosts:', '- profile: bx2-host-152x608'),
      'profile: bx2-host-152x608',
      'profile: cx2-host-152x608',
    ),
  ],
})
