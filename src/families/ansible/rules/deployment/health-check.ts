import type { Page } from '../../../../model/page.ts'
import { fix, type Rule } from '../../../../model/rule.ts'
import { nearestChoice } from '../../../../support/nearest.ts'
import { quote } from '../../../../support/quote.ts'
import { set } from '../../../../syntax/change.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { MISREAD } from '../../scopes.ts'

/** The checks that run before an install. */
const CHECKS = [
  'disk_availability',
  'docker_image_availability',
  'docker_storage',
  'memory_availability',
  'package_availability',
  'package_update',
  'package_version',
]

/** The checks that an entry was meant to name, through slips and missing commas. */
function intended(entry: string): string {
  return entry
    .split(/\s+/)
    .map((word) => nearestChoice(word, CHECKS) ?? word)
    .join(',')
}

export default {
  id: 'deployment/health-check',
  severity: 'warning',
  releases: '3.6+',
  yieldsTo: MISREAD,
  check({ vars }, { report }) {
    const list = vars.child('openshift_disable_check')
    const entries = list.text?.split(',').map((entry) => entry.trim()) ?? []
    const wrong = entries.find((entry) => intended(entry) !== entry)
    if (!wrong) return
    report(list, `${quote(wrong)} names no health check.`, {
      consequence: 'It switches none off.',
      help: `Write ${quote(intended(wrong))}.`,
      fix: fix('Correct the list', set(list, entries.map(intended).join(','))),
    })
  },
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`openshift_disable_check` spells each check right, with commas between them.',
  why: 'The playbooks pass over a name that they do not know, so the check still runs.',
  symptom: 'The install stops at a health check that the inventory seems to switch off.',
  examples: [
    {
      wrong: 'openshift_disable_check=disk_availablity memory_availability',
      right: 'openshift_disable_check=disk_availability,memory_availability',
    },
  ],
})
