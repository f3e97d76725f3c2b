/** Makes Ansible projects in which many places set the same variables, each to a text that names the place. */
import { stringify } from 'yaml'

export interface GeneratedProject {
  readonly files: Record<string, string>
  /** The values of `-i`, one for each run. An empty one leaves it to `ansible.cfg`. */
  readonly inventories: string[]
  readonly template: string
}

type Data = Record<string, unknown>

const NAMES = 'abcdefghijklmn'.split('').map((letter) => `v${letter}`)
const HOSTS = ['edge1', 'edge2', 'core.example.com']
const GROUPS = ['north', 'clusters', 'blue', 'sites']
const PATTERNS = [
  'all',
  'clusters',
  'north:blue',
  'edge*',
  'all:!edge2',
  'sites:&north',
  'all[0]',
  '~e.*[12]',
  'localhost',
]
const CONDITIONS = ["inventory_hostname == 'edge1'", "'north' in group_names", 'va is defined', 'vb is not defined']
const TEMPLATE = [
  '{{ inventory_hostname_short }} {{ group_names }} {{ item | default("-") }} {{ outer | default("-") }}',
  ...NAMES.map((name) => `${name}={{ ${name} | default("-") }}`),
  '  {% for host in groups.all %}',
  '{{ host }}: {{ hostvars[host].vc | default("-") }} {{ hostvars[host].vh | default("-") }}',
  '{% endfor %}',
  '{{ groups.clusters | default("-") }} {{ groups.ungrouped }} {{ ansible_play_hosts }} {{ role_name | default("-") }}',
  "{% include 'part.j2' %}\n",
].join('\n')

class Generator {
  readonly files: Record<string, string> = {}
  /** The folder that holds the roles. */
  roles = 'roles'
  /** The folder of the playbook or role whose task renders. */
  home = ''
  #state: number
  #count = 0

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 2654435761) >>> 0
  }

  chance(probability: number): boolean {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0
    return this.#state / 2 ** 32 < probability
  }

  pick<Item>(items: readonly Item[]): Item {
    return items.find((_, index) => this.chance(1 / (items.length - index))) as Item
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const first = this.pick(items)
    return items.length ? [first, ...this.shuffled(items.filter((item) => item !== first))] : []
  }

  /** Later names are set more rarely, so that weak places win too. */
  vars(place: string, weight = 1): Data {
    const label = `${place}${++this.#count}`
    const names = NAMES.filter((_, index) => this.chance((weight * 0.9) / (index + 2)))
    const refers = (name: string): boolean => name !== 'vn' && !place.startsWith('inventory') && this.chance(0.08)
    return Object.fromEntries(names.map((name) => [name, refers(name) ? `${label}-{{ vn | default(0) }}` : label]))
  }

  write(path: string, content: unknown): void {
    this.files[path] = typeof content === 'string' ? content : stringify(content, { version: '1.1', lineWidth: 0 })
  }

  varsFolders(home: string): void {
    const owners = [
      ...['all', ...GROUPS].map((name) => `group_vars/${name}`),
      ...HOSTS.map((name) => `host_vars/${name}`),
    ]
    for (const owner of owners.filter(() => this.chance(0.5))) {
      for (const end of this.pick([['.yml'], ['.yml'], ['.yaml'], [''], ['/a.yml', '/b.yml']])) {
        this.write(home + owner + end, this.vars(owner.slice(0, 4), 2))
      }
    }
  }

  inventory(stem: string): string {
    const groups = this.shuffled(GROUPS).map((name) => ({
      name,
      hosts: this.shuffled(HOSTS.filter(() => this.chance(0.45))).map(
        (host) => [host, this.vars('inventory', 0.7)] as const,
      ),
      children: this.shuffled(GROUPS.slice(0, GROUPS.indexOf(name)).filter(() => this.chance(0.35))),
      vars: { ...this.vars('inventory', 2), ...(this.chance(0.2) && { ansible_group_priority: 5 }) },
    }))
    const all = this.vars('inventory', 2)
    if (this.chance(0.4)) {
      const entries = groups.map(({ name, hosts, children, vars }) => {
        const named = Object.fromEntries(children.map((child) => [child, null]))
        return [name, { hosts: Object.fromEntries(hosts), children: named, vars }]
      })
      this.write(`${stem}.yml`, { all: { hosts: { edge1: null }, vars: all }, ...Object.fromEntries(entries) })
      return `${stem}.yml`
    }
    const pairs = (vars: Data): string[] => Object.entries(vars).map(([name, value]) => `${name}=${String(value)}`)
    const sections = groups.flatMap(({ name, hosts, children, vars }) => [
      [`[${name}]`, ...hosts.map(([host, own]) => [host, ...pairs(own)].join(' '))],
      [`[${name}:children]`, ...children],
      [`[${name}:vars]`, ...pairs(vars)],
    ])
    this.write(stem, `${['edge1', ...sections.flat(), '[all:vars]', ...pairs(all)].join('\n')}\n`)
    return stem
  }

  extras(): Data {
    return {
      ...(this.chance(0.2) && { when: this.pick(CONDITIONS) }),
      ...(this.chance(0.5) && { vars: this.vars('task') }),
    }
  }

  assignments(folder: string): Data[] {
    return [0, 1].flatMap((): Data[] => {
      if (this.chance(0.7)) return []
      const when = this.chance(0.4) && { when: this.pick(CONDITIONS) }
      if (this.chance(0.5)) return [{ set_fact: { other: 1, ...this.vars('fact', 0.6) }, ...when }]
      const name = `more${++this.#count}.yml`
      this.write(`${folder}vars/${name}`, { other: 1, ...this.vars('included', 0.6) })
      return [{ include_vars: this.pick([name, { file: name }, `file=${name}`]), ...when }]
    })
  }

  /** Makes a role, perhaps with another that it depends on, and gives its name. */
  role(tasks: (folder: string) => Data[], depth: number): string {
    const name = `role${++this.#count}`
    const folder = `${this.roles}/${name}/`
    for (const part of ['defaults', 'vars'])
      this.write(`${folder}${part}/main.yml`, this.vars(part, part === 'vars' ? 1 : 4))
    const isDelegated = depth < 3 && this.chance(0.25)
    const idle = (inner: string): Data[] => this.assignments(inner)
    if (isDelegated || (depth < 3 && this.chance(0.25))) {
      this.write(`${folder}meta/main.yml`, { dependencies: [this.entry(isDelegated ? tasks : idle, depth + 1)] })
    }
    this.write(`${folder}tasks/main.yml`, (isDelegated ? idle : tasks)(folder))
    return name
  }

  entry(tasks: (folder: string) => Data[], depth: number): unknown {
    const role = this.role(tasks, depth)
    return this.chance(0.3) ? role : { role, ...this.vars('param', 0.5), ...this.extras() }
  }

  /** Tasks that lead to the one that renders. */
  tasks(folder: string, depth: number): Data[] {
    const inner = (at: string): Data[] => this.tasks(at, depth + 1)
    const way = depth > 2 ? 'render' : this.pick(['render', 'render', 'block', 'tasks', 'role'])
    const verb = this.pick(['include', 'import'])
    const loop = verb === 'include' && this.chance(0.2) && { loop: [1, 2], loop_control: { loop_var: 'outer' } }
    let task: Data
    if (way === 'block') task = { block: inner(folder) }
    else if (way === 'role') task = { [`${verb}_role`]: { name: this.role(inner, depth + 1) }, ...loop }
    else if (way === 'render') task = this.render(folder)
    else {
      const name = `step${++this.#count}.yml`
      this.write(`${folder}${folder.includes('role') ? 'tasks/' : ''}${name}`, inner(folder))
      task = { [`${verb}_tasks`]: name, ...loop }
    }
    const bystander = (): Data => ({
      [`${this.pick(['include', 'import'])}_role`]: {
        name: this.role((at) => this.assignments(at), 2),
        ...(this.chance(0.3) && { public: true }),
      },
    })
    const around = (): Data[] => [...this.assignments(folder), ...(this.chance(0.15) ? [bystander()] : [])]
    return [...around(), { ...task, ...this.extras() }, ...around()]
  }

  render(folder: string): Data {
    this.home = folder
    const loops = [{ loop: ['x', 'y'] }, { with_items: [['x'], '{{ va | default(1) }}'] }, { with_dict: { k: 1 } }]
    const loop = this.chance(0.25) && this.pick(loops)
    if (this.chance(0.75))
      return { debug: { msg: "RENDERED {{ lookup('template', 'main.j2') | b64encode }}" }, ...loop }
    const dest = "{{ lookup('env', 'RENDERS') }}/{{ 1000000000 | random }}"
    return { template: { src: 'main.j2', dest, lstrip_blocks: this.chance(0.5) }, ...loop }
  }

  play(folder: string): Data {
    const vars_files = ['one', 'two'].filter(() => this.chance(0.4)).map((name) => `vars/${name}.yml`)
    for (const path of vars_files) this.write(folder + path, this.vars('file'))
    const inRole = this.chance(0.6)
    const idle = (): unknown[] => (this.chance(0.3) ? [this.entry((at) => this.assignments(at), 1)] : [])
    return {
      hosts: this.pick(PATTERNS),
      gather_facts: false,
      vars: this.vars('play'),
      vars_files,
      pre_tasks: this.assignments(folder),
      roles: [...idle(), ...(inRole ? [this.entry((at) => this.tasks(at, 1), 1)] : []), ...idle()],
      tasks: inRole ? [] : this.tasks(folder, 0),
    }
  }
}

export function generateProject(seed: number): GeneratedProject {
  const generator = new Generator(seed)
  const homes = generator.pick([[''], ['inventory/'], ['inventories/test/', 'inventories/live/']])
  const inventories = homes.map((home) => generator.inventory(`${home}hosts`))
  const folder = generator.pick(['', '', 'playbooks/'])
  for (const home of new Set([...homes, folder])) generator.varsFolders(home)
  generator.roles = generator.pick([`${folder}roles`, 'shared/roles'])
  const configured = homes[0] && generator.chance(0.5) ? homes[0] : inventories[0]
  generator.write('ansible.cfg', `[defaults]\ninventory = ${configured}\nroles_path = shared/roles\n`)

  const earlier = { hosts: 'all', gather_facts: false, vars: generator.vars('other'), tasks: generator.assignments('') }
  const play = generator.play(folder)
  const isImported = folder !== '' || generator.chance(0.3)
  if (isImported) generator.write(`${folder}install.yml`, [play])
  const imported = { import_playbook: `${folder}install.yml`, vars: generator.vars('import') }
  generator.write('site.yml', [earlier, isImported ? imported : play])
  const template = `${generator.home}templates/main.j2`
  generator.write(template, TEMPLATE)
  generator.write(`${generator.home}templates/part.j2`, 'part {{ vd | default("-") }}\n')
  return { files: generator.files, inventories: ['', ...inventories.slice(1)], template }
}
