import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { inventoryCommand } from '../../../src/cli/inventory.ts'
import { listInventory } from '../../../src/families/ansible/listing.ts'
import { messageOf } from '../../../src/syntax/parsed.ts'
import { ansibleFiles } from '../../support/ansible.ts'

// What these tests expect is what ansible-inventory 2.20 prints.

function list(texts) {
  const { json, errors } = listInventory(ansibleFiles(texts))
  return { listing: json && JSON.parse([...json].join('')), errors }
}

const hostvars = (texts) => list(texts).listing._meta.hostvars

describe('hosts', () => {
  it.each([
    ['n[08:10]', ['n08', 'n09', 'n10']],
    ['n[:4:2]', ['n0', 'n2', 'n4']],
    ['r[y:A]-[1:1]', ['ry-1', 'rz-1', 'rA-1']],
    ['n[3:0:-1]', ['n3', 'n2']],
    ['n[3:1]', undefined],
    ['n[1:2]:22', ['n1', 'n2']],
    ['[::1]:22', ['::1']],
    ['2001:db8::[1:2]', ['2001:db8::1', '2001:db8::2']],
    ['n_:22', ['n_:22']],
    ['{{node}}', ['{{node}}']],
    ['a=1', ['a=1']],
  ])('%s names %j', (pattern, hosts) => {
    expect(list(`[g]\n${pattern}`).listing.g?.hosts).toEqual(hosts)
  })

  it('get a port only at their first mention', () => {
    expect(hostvars('[a]\nh:22\ni\n[b]\nh:23\ni:23')).toEqual({ h: { ansible_port: 22 } })
  })

  it('are ungrouped only while no group has them', () => {
    const { listing } = list('h\ni\n[g]\nh\n[all]\nj\n[empty]')
    expect([listing.all, listing.ungrouped]).toEqual([{ children: ['ungrouped', 'g', 'empty'] }, { hosts: ['i', 'j'] }])
  })

  it('give their variables to a group of the same name', () => {
    expect(hostvars('[lb]\nlb a=1\nh')).toEqual({ lb: { a: 1 }, h: { a: 1 } })
  })
})

describe('precedence', () => {
  const GROUPS = '[p:children]\nb\n[a]\nh\n[b]\nh\n[c]\nh\n'

  it.each([
    ['the later name', { hosts: `${GROUPS}[c:vars]\nv=won\n[a:vars]\nv=lost` }],
    ['priority', { hosts: `${GROUPS}[c:vars]\nv=lost\n[a:vars]\nv=won\nansible_group_priority=2` }],
    ['depth', { hosts: `${GROUPS}[b:vars]\nv=won\n[c:vars]\nv=lost\nansible_group_priority=9` }],
    ['any file over any section', { hosts: `${GROUPS}[b:vars]\nv=lost`, 'group_vars/all': 'v: won' }],
    ['a host line over a file', { hosts: '[g]\nh v=won', 'group_vars/g.yml': 'v: lost' }],
    ['host_vars over a host line', { hosts: '[g]\nh v=lost', 'host_vars/h.yaml': 'v: won' }],
    ['the first extension', { hosts: '[g]\nh', 'group_vars/g.yml': 'v: won', 'group_vars/g.yaml': 'w: lost' }],
    ['a folder over a file', { hosts: '[g]\nh', 'group_vars/g/a': 'v: won', 'group_vars/g.yml': 'w: lost' }],
    [
      'the last name in a folder',
      { hosts: 'h', 'host_vars/h/a.yml': 'v: won', 'host_vars/h/a/z': 'v: lost', 'host_vars/h/z.txt': 'v: lost' },
    ],
    ['the later inventory file', { hosts1: '[g]\nh v=lost', 'hosts2.yml': 'g:\n  hosts:\n    h: {v: won}' }],
  ])('goes to %s', (_, files) => {
    expect(hostvars(files)).toEqual({ h: { v: 'won' } })
  })
})

it('prints values as Ansible types them', () => {
  const files = {
    hosts: '[g]\nh a="3.10" b=true\n[g:vars]\nc="3.10"\nd={{ c }} # x\ne=BASE_DOMAIN\n__proto__=1',
    'host_vars/h/1.json': '{"f": 1e3}',
    'host_vars/h/2.yml': 'g: 1e3\nh: !unsafe [x]\ni: !vault |-\n  $ANSIBLE_VAULT;1.1',
  }
  expect(Object.entries(hostvars(files).h)).toEqual([
    ['__proto__', 1],
    ['a', 3.1],
    ['b', 'true'],
    ['c', '3.10'],
    ['d', '{{ c }} # x'],
    ['e', 'BASE_DOMAIN'],
    ['f', 1000],
    ['g', '1e3'],
    ['h', [{ __ansible_unsafe: 'x' }]],
    ['i', { __ansible_vault: '$ANSIBLE_VAULT;1.1' }],
  ])
})

it.each([
  ['n[01:3]', 'same width'],
  ['n[d:a]', 'in order'],
  ['n[1-3]', '[first:last]'],
  ['n[1:c]', 'two numbers'],
  ['n[1:3:0]', 'step'],
  ['n[1:999]-[1:999]', '200,000 hosts'],
  ['[a:children]\nb\n[b:children]\na', 'child of itself'],
  [`n[1:150000]${'[1:1]'.repeat(3000)}`, 'the limit'],
  ['[a:children]\nall', 'every group'],
  [
    Array.from({ length: 5000 }, (_, depth) => `[g${depth + 1}:children]\n${depth ? `g${depth}` : ''}`).join('\n'),
    '100 levels',
  ],
  ['[all:vars]\nansible_group_priority=high\nansible_group_priority=2', 'must be a number'],
  ['[all:vars]\na={{ "x" }}', 'where a key belongs'],
  [{ hosts1: '[p:children]\ng', hosts2: '[g]' }, 'has no `[g]`'],
  [{ 'hosts.example': 'g:\n  hosts:' }, 'not a host name'],
  ['g:\n  hosts: [h]', 'must be a map'],
  ['g:\n  hosts:\n    yes:', 'must be text'],
  ['g:\n  children: ""', 'must be text'],
  ['g:\n  vars:\n    a: =', 'lone `=`'],
  ['g:\n  vars:\n    a: {{ b }}', 'must be quoted'],
  ['g:\n  vars:\n    a: !secret b', 'tag'],
  [{ hosts: 'h', 'group_vars/all': 'a=1' }, 'needs a map'],
  [{ hosts: 'h', 'group_vars/all': '$ANSIBLE_VAULT;1.1;AES256\n00' }, 'encrypted'],
  ['#!/bin/sh\necho {}', 'never runs'],
])('refuses inventory %#', (files, reason) => {
  expect(messageOf(list(files).errors[0])).toContain(reason)
})

describe('the inventory command', () => {
  async function run(files, path) {
    const root = mkdtempSync(join(tmpdir(), 'inventory-'))
    onTestFinished(() => rmSync(root, { recursive: true }))
    for (const [name, text] of Object.entries(files)) {
      mkdirSync(dirname(join(root, name)), { recursive: true })
      writeFileSync(join(root, name), text)
    }
    symlinkSync(root, join(root, 'circle'))
    const stderr = vi.spyOn(process.stderr, 'write').mockReturnValue(true)
    let out = ''
    const code = await inventoryCommand(`${root}/${path}`, async (pieces) => void (out += [...pieces].join('')))
    const errors = stderr.mock.calls.join('')
    vi.restoreAllMocks()
    return { code, out, errors }
  }

  it('reads a folder in name order, without its documents', async () => {
    const files = { 9: 'h a=nine', '10/x': 'h a=ten', 'README.md': 'two words', 'group_vars/all.yml': 'b: 1' }
    const { code, out } = await run(files, '')
    expect([code, JSON.parse(out)._meta.hostvars]).toEqual([0, { h: { a: 'nine', b: 1 } }])
  })

  it('names the line that Ansible refuses', async () => {
    expect(await run({ hosts: '[g]\nh1 h2' }, 'hosts')).toMatchObject({
      code: 1,
      out: '',
      errors: expect.stringContaining('hosts:2:1: '),
    })
  })

  it('cannot run on a missing path', async () => {
    expect(await run({}, 'hosts')).toMatchObject({ code: 2, errors: expect.stringContaining('does not exist') })
  })
})
