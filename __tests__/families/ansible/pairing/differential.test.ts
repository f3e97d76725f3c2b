import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { pair, renderingOf } from './support.ts'

const PROJECTS = readFileSync('__tests__/fixtures/pairings.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))

test.each(PROJECTS)('renders what ansible-playbook does in generated project $seed', async (project) => {
  const { files, instances } = await pair(project.files, project.template)
  const texts = instances.map((instance) => renderingOf(files[0], instance).text)
  expect([...new Set(texts)].sort()).toEqual(project.renders)
})
