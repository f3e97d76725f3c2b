import { expect, test } from 'vitest'
import { chart, values, VALUES } from '../support/charts.ts'
import { installConfig } from '../support/clusters.ts'
import { scenario } from './scenario.ts'

const HOST_VARS = 'host_vars/edge1.yml'
const PLAYBOOK = {
  'inventory.ini': '[clusters]\nedge1\nedge2\n',
  'site.yml': '- hosts: clusters\n  tasks:\n  - template: { src: install-config.yaml.j2, dest: install-config.yaml }\n',
  'templates/install-config.yaml.j2': installConfig('networking:', '  networkType: {{ plugin }}'),
  [HOST_VARS]: values(),
  'host_vars/edge2.yml': values(),
}

test.for([
  [VALUES, chart()],
  [HOST_VARS, PLAYBOOK],
] as const)('one line of %s turns the check red, and its suggestion turns it green', async ([path, base]) => {
  const { pull, repository, run } = await scenario(base, { [path]: values({ plugin: 'OpenShiftSDN' }) })
  const step = { with: { release: '4.21' } }
  expect(await run(step)).toMatchObject({ exitCode: 1, outputs: { errors: '1' } })
  expect(pull.threads).toMatchObject([{ path, first: 3, last: 3 }])
  expect(pull.threads[0]!.comments[0].body).toMatch(/cluster `.*its use in the template/s)
  expect(repository.text(pull.commitSuggestions(), path)).toBe(values())
  expect(await run(step)).toMatchObject({ exitCode: 0, outputs: { errors: '0' } })
})
