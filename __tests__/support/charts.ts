import { indent } from './clusters.ts'

export const TEMPLATE = 'chart/templates/install-config.yaml'
export const VALUES = 'chart/values.yaml'

/** An install-config with Helm's tags. `networkType` is on its line 9, and further lines start at 12. */
export function helmConfig(...lines: string[]) {
  return [
    'apiVersion: v1',
    'baseDomain: {{ .Values.domain | quote }}',
    'metadata:',
    '  name: {{ .Values.name }}',
    'platform:',
    '  none: {}',
    'pullSecret: {{ .Values.pull | quote }}',
    'networking:',
    '  networkType: {{ .Values.plugin }}',
    '  machineNetwork:',
    '  - cidr: {{ .Values.machines }}',
    ...lines,
    '',
  ].join('\n')
}

/** `plugin` is on line 3, `machines` on 4, and further lines start at 6. */
export function values({ plugin = 'OVNKubernetes', machines = '10.0.0.0/24' } = {}, ...lines: string[]) {
  return [
    'name: edge',
    'domain: example.com',
    `plugin: ${plugin}`,
    `machines: ${machines}`,
    'pull: ""',
    ...lines,
    '',
  ].join('\n')
}

export const MANIFEST = 'apiVersion: v2\nname: chart\nversion: 1.0.0\n'

export function chart(files = {}) {
  return { 'chart/Chart.yaml': MANIFEST, [VALUES]: values(), [TEMPLATE]: helmConfig(), ...files }
}

export function application(name, helm) {
  const head = `apiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata:\n  name: ${name}\n`
  return `${head}spec:\n  source:\n    path: chart\n    helm:\n${indent(helm, 6)}\n`
}
