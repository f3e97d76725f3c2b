import { mutate } from '../../../../../model/example.ts'
import type { Page } from '../../../../../model/page.ts'
import { allOf, type Check, type Rule } from '../../../../../model/rule.ts'
import { table, within } from '../../../../../model/table/table.ts'
import { repeatsIn } from '../../../../../support/grouping.ts'
import { quote } from '../../../../../support/quote.ts'
import { INSTALLER_STOPS } from '../../../consequences.ts'
import type { InstallCluster } from '../../../load/cluster.ts'
import { platformOf } from '../../../scopes.ts'
import { ovirt } from './sample.ts'

const checkRepeats: Check<InstallCluster> = ({ config }, { report }) => {
  const groups = config.all('platform.ovirt.affinityGroups.*')
  for (const [group, first] of repeatsIn(groups, (each) => each.child('name').text)) {
    const name = group.child('name')
    const differing = ['priority', 'description', 'enforcing'].find((key) => {
      const [a, b] = [first.child(key), group.child(key)]
      return !a.isUnknown && !b.isUnknown && (a.scalar || null) !== (b.scalar || null)
    })
    if (!differing) continue
    report(name, `The affinity group ${name.shown} is defined again with another ${quote(differing)}.`, {
      consequence: INSTALLER_STOPS,
      help: 'Keep one definition.',
      related: { 'the first definition': first.child('name') },
    })
  }
}

export default {
  id: 'ovirt/affinity-groups',
  severity: 'error',
  releases: '4.8-4.13',
  check: allOf(
    table(within(platformOf('ovirt'), 'affinityGroups.*'), [
      { at: 'name', required: true },
      { at: 'priority', min: 0, max: 5 },
    ]),
    checkRepeats,
  ),
} satisfies Rule<InstallCluster>

export const page = (): Page => ({
  summary: 'An affinity group has a name, one definition, and a priority from 0 to 5.',
  why: 'The installer creates each group in the oVirt cluster, and pools join them by name.',
  examples: [mutate(ovirt('affinityGroups: [{ name: compute, priority: 3 }]'), 'priority: 3', 'priority: 10')],
})
