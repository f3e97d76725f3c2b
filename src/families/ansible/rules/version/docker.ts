import type { Format } from '../../../../formats/format.ts'
import { removalOf } from '../../../../model/fixes.ts'
import type { Page } from '../../../../model/page.ts'
import type { Rule } from '../../../../model/rule.ts'
import { table } from '../../../../model/table/table.ts'
import type { AnsibleCluster } from '../../load/cluster.ts'
import { hostsIn, NOT_TRUE } from '../../scopes.ts'

function atLeast(oldest: string): Format {
  return {
    expected: `${oldest} or later`,
    test: (text) => !/^\d/.test(text) || text.localeCompare(oldest, 'en', { numeric: true }) >= 0,
  }
}

export default {
  id: 'version/docker',
  severity: 'error',
  releases: '3.2+',
  check: table(hostsIn('masters', 'nodes', 'new_nodes'), [
    { at: 'docker_version', format: atLeast('1.9.1'), offers: (version) => [removalOf(version)], releases: '3.2-3.9' },
    {
      at: 'docker_version',
      format: atLeast('1.13'),
      offers: (version) => [removalOf(version)],
      releases: '3.10+',
      when: (vars) => NOT_TRUE(vars.child('openshift_use_crio_only')),
    },
  ]),
} satisfies Rule<AnsibleCluster>

export const page = (): Page => ({
  summary: '`docker_version` is at least 1.9.1, and from 3.10 at least 1.13.',
  why: 'The playbooks refuse to install an older Docker.',
  examples: [{ wrong: 'docker_version=1.12.6', right: 'docker_version=1.13.1' }],
})
