import { expect, test } from 'vitest'
import { scenario } from '../action/scenario.ts'
import { MISPLACED } from './templates.ts'

test.each([MISPLACED[0], MISPLACED.at(-1)])('a committed suggestion keeps $what', async ({ before, after }: any) => {
  const { pull, repository, run } = await scenario({}, { 'install-config.yaml': before })
  await run({ with: { release: '4.21' } })
  expect(repository.text(pull.commitSuggestions(), 'install-config.yaml')).toBe(after)
})
