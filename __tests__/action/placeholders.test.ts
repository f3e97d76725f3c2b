import { expect, test } from 'vitest'
import { installConfig } from '../support/clusters.ts'
import { scenario } from './scenario.ts'

const PATH = 'prod/install-config.yaml'

test('a wrong value in capitals fails the check, and does not pass as a placeholder', async () => {
  const { run } = await scenario({ [PATH]: installConfig() }, { [PATH]: installConfig().replace('edge', 'PROD_EAST') })
  const { exitCode, annotations } = await run()
  expect(exitCode).toBe(1)
  expect(annotations).toMatchObject([{ command: 'error', file: PATH, title: expect.stringContaining('cluster/name') }])
})

test('the same word passes in a new template', async () => {
  const { run } = await scenario({}, { [`${PATH}.tmpl`]: installConfig().replace('edge', 'PROD_EAST') })
  const { exitCode, summary } = await run()
  expect(exitCode).toBe(0)
  expect(summary).toContain(`${PATH}.tmpl`)
})
