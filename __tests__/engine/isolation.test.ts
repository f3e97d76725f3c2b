import { describe, expect, onTestFinished, test, vi } from 'vitest'
import { checkPaths } from '../../src/engine/check.ts'
import { fails } from '../../src/engine/result.ts'
import { install } from '../../src/families/install/family.ts'
import { LOADER } from '../../src/families/install/loader.ts'
import overlap from '../../src/rules/plan/network/overlap.ts'
import { AGENT_CONFIG, installConfig, inventory } from '../support/clusters.ts'
import { brief, check, compare, memorySnapshot, optionsOf } from '../support/memory.ts'

const misnamed = installConfig().replace('edge', 'Not_A_Name')

describe('a crash', () => {
  const files = {
    'a/install-config.yaml': misnamed,
    'b/hosts': inventory('openshift_portal_net=x'),
    '.shiftlint.yml': 'rules: { shiftlint/*: off }',
  }

  function breakOnce(object, method) {
    const spy = vi.spyOn(object, method).mockImplementationOnce(() => JSON.parse('a secret'))
    onTestFinished(() => spy.mockRestore())
    return spy
  }

  test.each([
    ['a rule', overlap, 'check'],
    ['reading', LOADER, 'read'],
  ])('in %s fails its cluster whatever the settings, and spares the others', async (_, object, method) => {
    breakOnce(object, method)
    const { findings } = await check(files)
    expect(findings.map(brief)).toEqual(
      expect.arrayContaining(['error shiftlint/crash a/install-config.yaml:1', 'error network/cidr b/hosts:16']),
    )
    expect(findings.some(({ rule }) => rule === 'cluster/name')).toBe(object === overlap)
    expect(fails(findings, 'never')).toBe(true)
    expect(JSON.stringify(findings)).not.toContain('a secret')
  })

  test('in recognition is reported for its file', async () => {
    breakOnce(install, 'recognise')
    expect((await check({ 'install-config.yaml': misnamed })).findings.map(brief)).toEqual([
      'error shiftlint/crash install-config.yaml:1',
    ])
  })

  test('is never excused by one on the base', async () => {
    breakOnce(overlap, 'check').mockImplementation(() => JSON.parse('a secret'))
    const { findings } = await compare({ 'install-config.yaml': misnamed }, { 'install-config.yaml': `${misnamed}\n` })
    expect(findings).toMatchObject([{ rule: 'shiftlint/crash', message: expect.stringContaining('`network/overlap`') }])
  })
})

describe('a fix in a file that two clusters read', () => {
  const vars = { 'group_vars/OSEv3.yml': 'openshift_hosted_metrics_deploy: true\n' }
  const fixesFor = async (files) =>
    (await checkPaths(memorySnapshot(files), ['new'], optionsOf())).findings.filter(
      ({ fix, file }) => fix && file in vars,
    )

  test('stands if both want it', async () =>
    expect(await fixesFor({ new: inventory(), old: inventory(), ...vars })).toHaveLength(1))

  test('is withheld if it would change the other, though that is not being checked', async () =>
    expect(await fixesFor({ new: inventory(), old: inventory().replace('3.11', '3.4'), ...vars })).toEqual([]))
})

test('configs and agent-configs that nothing pairs are each judged once, for the agent method', async () => {
  const names = ['a', 'b', 'c']
  const files = Object.fromEntries(
    names.flatMap((name) => [
      [`install-config-${name}1.yaml`, installConfig()],
      [`agent-config-${name}2.yaml`, AGENT_CONFIG],
    ]),
  )
  const { clusters } = await check(files)
  expect(clusters.map(({ assumed }) => /method is agent/.test(assumed.join()))).toEqual(Array(6).fill(true))
})

test('a file of variables that Ansible never opens stops nothing, however it is saved', async () => {
  const { findings } = await check({
    hosts: inventory('openshift_portal_net=x'),
    'group_vars/web.yml': '<<<<<<< HEAD\n',
  })
  expect(findings.map(({ rule }) => rule)).toContain('network/cidr')
  expect(findings.map(({ rule }) => rule)).not.toContain('syntax/conflict-marker')
})
