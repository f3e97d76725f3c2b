import { describe, expect, test } from 'vitest'
import { PAIRER } from '../../../../src/families/ansible/pairing/pairer.ts'
import { ansiblePairing } from '../../../../src/families/ansible/pairing/pairing.ts'
import { marked, pair, renderingOf, repositoryOf } from './support.ts'

const TEMPLATE = 'roles/cluster/templates/a.j2'
const TASKS = 'roles/cluster/tasks/main.yml'
const RENDER = '- template: { src: a.j2, dest: out/a }\n'
const VAULTED = '$ANSIBLE_VAULT;1.1;AES256\n3030\n'
const play = (more = '', hosts = 'clusters') => `- { hosts: ${hosts}, roles: [cluster], ${more} }\n`
const after = (tasks) => ({ [TASKS]: `${tasks}\n${RENDER}` })
const BASE = {
  hosts: '[clusters]\nedge1\n',
  'site.yml': play(),
  'group_vars/all.yml': 'x: group\nitems: [a, b]\n',
  'roles/cluster/defaults/main.yml': 'x: default\nweak: false\n',
  [TASKS]: RENDER,
  [TEMPLATE]: '{{ x }}',
}
const projectWith = (change) => Object.fromEntries(Object.entries({ ...BASE, ...change }).filter(([, text]) => text))

async function outputs(change) {
  const { files, instances, why } = await pair(projectWith(change), TEMPLATE)
  return why ?? instances.map((instance) => marked(renderingOf(files[0], instance))).join(' | ')
}

describe('what cannot be known hides all that it outranks', () => {
  test.each([
    ['an encrypted file', { 'host_vars/edge1.yml': VAULTED }],
    ['a broken file', { 'host_vars/edge1.yml': 'x: [\n' }],
    ['an absent vars file', { 'site.yml': play('vars_files: [absent.yml]') }],
    ['a vars file outside the repository', { 'site.yml': play('vars_files: [~/x.yml]') }],
    ['a vars file of unknown name', { 'site.yml': play('vars_files: ["{{ env }}.yml"]'), 'a.yml': 'y: 1' }],
    ['a name that a script passes', { Makefile: "all:\n\tansible-playbook -e '{y: 1, x: 2}' \\\n site.yml" }],
    ['a file that a script passes', { 'scripts/go.sh': 'ansible-playbook site.yml -e @a.yml', 'a.yml': 'x: 1' }],
    ['a prompt', { 'site.yml': play('vars_prompt: [{ name: x }]') }],
    ['a dynamic inventory', { hosts: '#!/usr/bin/env python\n' }],
    ['a registered value', after('- { command: id, register: x }')],
    ['a fact from a command', after('- { command: id, register: r }\n- set_fact: { x: "{{ r.stdout }}" }')],
    ['a fact under an unknown condition', after('- { set_fact: x=1, when: ansible_os_family == "RedHat" }')],
    ['a fact of unknown name', after('- set_fact: { "{{ key }}": 1 }')],
    ['a fact that releases type differently', after('- set_fact: x=false')],
    ['a fact in a rescue', after('- { block: [], rescue: [set_fact: x=1] }')],
    ['a fact on request', after('- { set_fact: x=1, tags: [never] }')],
    ['a delegated fact', after('- { set_fact: x=1, delegate_to: other, delegate_facts: true }')],
    ['a variable of an added host', after('- add_host: name=edge1 x=1')],
    ['a group that the host may join', { ...after('- group_by: key={{ y }}'), 'group_vars/late.yml': 'x: late' }],
    ['absent included variables', after('- include_vars: absent.yml')],
    ['tasks that include themselves', after('- include_tasks: main.yml')],
    [
      'tasks that an unknown name may stand for',
      {
        ...after('- include_tasks: os-{{ ansible_os_family }}.yml'),
        'roles/cluster/tasks/os-a.yml': '- set_fact: x=1',
      },
    ],
    [
      'a map that the configuration merges',
      { 'ansible.cfg': '[defaults]\nhash_behaviour = merge\n', 'host_vars/edge1.yml': 'x: { a: 1 }' },
    ],
  ])('%s', async (_, change) => expect(await outputs(change)).toBe('?'))

  test('but not what outranks it', async () => {
    expect(await outputs({ 'host_vars/edge1.yml': VAULTED, 'site.yml': play('vars: { x: play }') })).toBe('play')
  })

  test("a role's file for the host's system hides only the names that its files set", async () => {
    const change = { ...after('- include_vars: "{{ ansible_os_family }}.yml"'), [TEMPLATE]: '{{ x }} {{ items }}' }
    expect(await outputs({ ...change, 'roles/cluster/vars/RedHat.yml': 'items: []' })).toBe('group ?')
  })

  test('a role that is not in the repository may define a name that nothing else does', async () => {
    const template = { [TEMPLATE]: '{{ x }} {{ y | default(1) }}' }
    expect(await outputs(template)).toBe('group 1~')
    expect(await outputs({ ...template, 'site.yml': '- { hosts: all, roles: [other, cluster] }' })).toBe('group ?')
  })
})

describe('what is meant to be overridden', () => {
  test.each([
    ['a default', { 'group_vars/all.yml': '' }, 'default~'],
    ['a sample for a vars file', { 'site.yml': play('vars_files: [a.yml]'), 'a.sample.yml': 'x: sample' }, 'sample~'],
    ['what the copy of a sample may set', { 'host_vars/edge1.yml.example': 'y: 1' }, 'group~'],
    ['a sample inventory', { hosts: '', 'hosts.sample': '[clusters]\nedge1 x=sample\n' }, 'sample~'],
    ['a sample folder', { hosts: '', 'inventory/sample/hosts': '[clusters]\nedge1\n' }, 'group~'],
    ['what an absent inventory may set', { hosts: '' }, 'group~'],
    ['the variables of hosts that are chosen at run time', { 'site.yml': play('', '"{{ target }}"') }, 'group~'],
    ['a value that a default leaves standing', after('- { set_fact: x=1, when: weak }'), 'group~'],
    ['a fact that a default lets be set', after('- { set_fact: x=1, when: not weak }'), '1~'],
    ['not a sample beside a real inventory', { 'hosts.sample': '[clusters]\nedge1 x=sample\n' }, 'group'],
    ['the values of a playbook for tests', { 'site.yml': '', 'test-render.yml': play() }, 'group~'],
    ['not what is passed to another playbook', { 'go.sh': 'ansible-playbook other.yml -e x=1' }, 'group'],
    ['a blank', { 'host_vars/edge1.yml': 'x:', [TEMPLATE]: '{{ x is none }}' }, 'True~'],
    ['not a domain', { hosts: '', 'inventories/example.com/hosts': '[clusters]\nedge1\n' }, 'group'],
  ])('%s', async (_, change, expected) => expect(await outputs(change)).toBe(expected))
})

describe('who renders a template', () => {
  test.each([
    ['arguments in one line', '- template: src=a.j2 dest="{{ a }}/b c"'],
    ['a local action', '- local_action: template src=a.j2 dest=a'],
    ['a path from the role', '- template: { src: "{{ role_path }}/templates/a.j2" }'],
    ['an unknown folder', '- template: { src: "{{ ansible_env.PWD }}/templates/a.j2" }'],
    ['a name from a loop', '- { template: { src: "{{ item }}.j2" }, loop: "{{ items }}" }'],
    ['a file pattern', '- { template: { src: "{{ item }}" }, with_fileglob: ../templates/*.j2 }'],
    ['a look-up', `- copy: { content: "{{ lookup('ansible.builtin.template', 'a.j2') }}" }`],
    ['a Kubernetes task', '- kubernetes.core.k8s: { template: a.j2 }'],
    ['an unknown condition', '- { template: src=a.j2, when: ansible_os_family == "RedHat" }'],
  ])('%s', async (_, tasks) => expect(await outputs({ [TASKS]: tasks })).toBe('group'))

  test.each([
    ['a false condition', { [TASKS]: '- { template: src=a.j2, when: x == "other" }' }],
    ['a name that is all unknown', { [TASKS]: '- template: src={{ ansible_hostname }}.j2' }],
    ['a host that has left the play', after('- { meta: end_host, when: x == "group" }')],
    ['a role that no play runs', { 'site.yml': '- { hosts: all, roles: [] }' }],
  ])('nobody, with %s', async (_, change) => expect(await outputs(change)).toMatch(/^no `template` task/))

  test('nobody, without a playbook', async () => expect(await outputs({ 'site.yml': '' })).toMatch(/^no playbook/))

  test('a fact grows in a loop, and keeps the values of its own time', async () => {
    const tasks = '- { set_fact: { y: "{{ y | default(x) }}{{ item }}" }, loop: [1, 2] }\n- set_fact: x=late'
    expect(await outputs({ ...after(tasks), [TEMPLATE]: '{{ y }} {{ x }}' })).toBe('group12 late')
  })

  test('the files of a folder are one inventory, unless they set the same thing', async () => {
    const first = { hosts: '', 'inventory/a': '[clusters]\nedge1\n' }
    expect(await outputs({ ...first, 'inventory/b': '[more]\nedge1 x=b\n' })).toBe('b')
    expect(await outputs({ ...first, 'inventory/b': '[clusters]\nedge1 x=b\n' })).toBe('group | b')
    const bare = { hosts: '', 'site.yml': play('', 'localhost'), 'group_vars/all.yml': '' }
    const own = { 'inventory/a.yml': 'all: { vars: { x: a } }', 'inventory/b.yml': 'all: { vars: { x: b } }' }
    expect(await outputs({ ...bare, ...own })).toBe('a | b')
  })

  test('the inventory of a project inside it is not its own', async () => {
    const inner = { 'lb/ansible.cfg': '#', 'lb/hosts': '[clusters]\nedge1\n', 'lb/host_vars/edge1.yml': 'x: other' }
    expect(await outputs(inner)).toBe('group')
  })
})

describe('instances', () => {
  const THREE = { hosts: '[clusters]\nedge[1:3]\n', 'host_vars/edge2.yml': 'x: own', 'host_vars/edge3.yml': 'y: 1' }
  const instancesIn = async (change, ...more) => (await pair(projectWith(change), TEMPLATE, ...more)).instances
  const hostFiles = ({ dependsOn }) => dependsOn.filter((path) => path.startsWith('host_vars')).sort()

  test('those with the same definitions are one, which depends on the files of all', async () => {
    expect((await instancesIn(THREE)).map((each) => [each.name, ...hostFiles(each)])).toEqual([
      ['edge1', 'host_vars/edge3.yml'],
      ['edge2', 'host_vars/edge2.yml'],
    ])
  })

  test('depend on the hosts that they look at, and on all that says who renders them', async () => {
    const [first] = await instancesIn({ ...THREE, [TEMPLATE]: '{{ inventory_hostname }}{{ hostvars.edge2.x }}' })
    expect(first.dependsOn.toSorted()).toEqual(
      [...Object.keys(BASE).filter((path) => path !== TEMPLATE), 'host_vars/edge2.yml'].sort(),
    )
  })

  test.each([
    ['host_vars/edge1.yml', 'x: [', true],
    ['host_vars/edge1.yml', 'x: {{ y }}', true],
    ['hosts', '[clusters]\nedge1 x', true],
    ['host_vars/other.yml', 'x: [', false],
    ['host_vars/edge1.yml.sample', 'x: [', false],
    ['hosts', '[clusters]\n<name of the host>', false],
  ])('say why %s cannot be read, with %j: %s', async (path, text, isReported) => {
    const [{ errors }] = await instancesIn({ [path]: text })
    expect(errors.map(({ place }) => place.file.path)).toEqual(isReported ? [path] : [])
  })

  test('are named by position, never by a value', async () => {
    const change = { [TASKS]: '- { template: src=a.j2, loop: "{{ items }}" }', [TEMPLATE]: '{{ item }}' }
    expect((await instancesIn(change)).map(({ name }) => name)).toEqual(['edge1 item 1', 'edge1 item 2'])
  })

  test('templates that are written to one folder are one cluster', async () => {
    const other = 'roles/cluster/templates/b.j2'
    const task = (name, list) => `- { template: "src=${name}.j2 dest={{ item }}/${name}", loop: ${list} }\n`
    const change = { [TASKS]: task('a', '[p, q]') + task('b', '[q]'), [TEMPLATE]: '{{ item }}', [other]: '{{ item }}' }
    const instances = await instancesIn(change, other)
    expect(instances.map(({ inputs }) => [...inputs.keys()])).toEqual([[TEMPLATE], [TEMPLATE, other]])
  })
})

describe('cost', () => {
  test('reads do not grow in number with the hosts, and no file is read twice', async () => {
    const own = Object.fromEntries(Array.from({ length: 100 }, (_, at) => [`host_vars/edge${at}.yml`, `x: ${at}`]))
    const { repository, instances } = await pair(projectWith({ hosts: '[clusters]\nedge[0:99]\n', ...own }), TEMPLATE)
    expect(instances).toHaveLength(100)
    expect(repository.batches.length).toBeLessThanOrEqual(4)
    expect(new Set(repository.batches.flat()).size).toBe(repository.batches.flat().length)
  })

  test('templates that are paired side by side share their reads', async () => {
    const paths = ['b', 'c', 'd'].map((name) => `roles/cluster/templates/${name}.j2`)
    const repository = repositoryOf(projectWith(Object.fromEntries(paths.map((path) => [path, '{{ x }}']))))
    await Promise.all([TEMPLATE, ...paths].map((path) => PAIRER.pair([repository.files.get(path)], repository)))
    expect(repository.batches).toEqual((await pair(BASE, TEMPLATE)).repository.batches)
  })

  test('circles of playbooks and roles end', async () => {
    const circles = {
      'site.yml': '- import_playbook: a.yml',
      'a.yml': `- import_playbook: a.yml\n${play()}`,
      'roles/cluster/meta/main.yml': 'dependencies: [cluster]',
    }
    expect(await outputs(circles)).toBe('group')
  })

  test('includes that multiply end at a limit', async () => {
    const levels = Array.from({ length: 25 }, (_, at) => [`${at}.yml`, `- import_tasks: ${at + 1}.yml\n`.repeat(9)])
    const change = { ...Object.fromEntries(levels), ...after('- import_tasks: 0.yml') }
    expect(await outputs(change)).toMatch(/limit/)
  })

  test('a limit that leaves some hosts out pairs none', async () => {
    const change = { hosts: '[clusters]\nedge[1:999]\n', [TASKS]: RENDER + '- set_fact: y=1\n'.repeat(400) }
    expect(await outputs(change)).toMatch(/limit/)
  })

  test('a change feeds the templates of its own project, which takes no read', async () => {
    const moved = (folder) => Object.entries(BASE).map(([path, text]) => [`${folder}/${path}`, text])
    const repository = repositoryOf(Object.fromEntries([...moved('one'), ...moved('two')]))
    expect(await PAIRER.fedBy(['one/vars/gone.yml'], repository)).toEqual([`one/${TEMPLATE}`])
    expect(await PAIRER.fedBy(['deploy/app.yaml'], repository)).toEqual([])
    expect(repository.batches).toEqual([])
    expect(Object.keys(BASE).filter((path) => !ansiblePairing.mayFeed(path))).toEqual([])
    expect(
      ['README.md', 'src/main.go', '.github/workflows/ci.yml'].filter((path) => ansiblePairing.mayFeed(path)),
    ).toEqual([])
  })
})

test('stated files beat the defaults of the role, and the last wins', async () => {
  const more = { 'a.yml': 'x: a\ny: a', 'b.yml': 'x: b', 'roles/cluster/templates/part.j2': '{{ weak }}' }
  const repository = repositoryOf(projectWith({ ...more, [TEMPLATE]: '{{ x }} {{ y }} {% include "part.j2" %}' }))
  const [template, ...vars] = [TEMPLATE, 'a.yml', 'b.yml'].map((path) => repository.files.get(path))
  const instance = await PAIRER.stated(template, vars, repository)
  expect(marked(renderingOf(template, instance))).toBe('b a False~')
  expect(instance.dependsOn).toEqual(expect.arrayContaining(Object.keys(more)))
})
