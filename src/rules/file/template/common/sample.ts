const HEAD = ['apiVersion: v1', 'baseDomain: example.com', 'metadata:', '  name: edge', 'platform:', '  none: {}']

/** The template of an install-config, ending in these lines. */
export function jinja(...lines: string[]): Record<string, string> {
  return { 'install-config.yaml.j2': [...HEAD, ...lines].join('\n') }
}

/** The same, with a playbook that renders it and sets one variable. */
export function played(variable: string, ...lines: string[]): Record<string, string> {
  const task = '  - template: { src: install-config.yaml.j2, dest: install-config.yaml }'
  return {
    ...jinja(...lines),
    'site.yml': ['- hosts: localhost', '  vars:', `    ${variable}`, '  tasks:', task].join('\n'),
  }
}
