// One template that gives many clusters.
import { yaml } from './inventory.ts'
import { lines, pad, range, sshKey } from './values.ts'

const JINJA = `apiVersion: v1
metadata:
  name: {{ inventory_hostname }}
baseDomain: {{ domain }}
controlPlane:
  name: master
  replicas: {{ servers | selectattr('role', 'eq', 'master') | list | length }}
compute:
  - name: worker
    replicas: {{ servers | rejectattr('role', 'eq', 'master') | list | length }}
networking:
  networkType: {{ plugin | default('OVNKubernetes') }}
  machineNetwork:
    - cidr: {{ subnet }}
{% if proxy is defined %}
proxy:
  httpProxy: {{ proxy }}
  httpsProxy: {{ proxy }}
  noProxy: {{ (direct + [subnet]) | join(',') }}
{% endif %}
platform:
  baremetal:
    provisioningNetwork: Disabled
    apiVIPs:
      - {{ api }}
    ingressVIPs:
      - {{ ingress }}
    hosts:
{% for server in servers %}
      - name: {{ server.role }}-{{ loop.index }}
        role: {{ server.role }}
        bootMACAddress: "{{ server.mac | lower }}"
        bmc:
          address: redfish-virtualmedia://{{ server.bmc }}/redfish/v1/Systems/1
          username: admin
          password: "{{ lookup('env', 'BMC_PASSWORD') }}"
{% endfor %}
pullSecret: '{{ lookup("env", "PULL_SECRET") }}'
sshKey: {{ key }}
`

const HELM = `apiVersion: v1
kind: Secret
metadata:
  name: {{ .Values.name }}-install-config
  namespace: {{ .Values.name }}
stringData:
  install-config.yaml: |
    apiVersion: v1
    metadata:
      name: {{ .Values.name }}
    baseDomain: {{ .Values.domain }}
    networking:
      networkType: {{ .Values.plugin | default "OVNKubernetes" }}
      machineNetwork:
        - cidr: {{ .Values.subnet }}
    compute:
      - name: worker
        replicas: {{ sub (len .Values.servers) 3 }}
    {{- with .Values.proxy }}
    proxy:
      httpProxy: {{ . }}
      httpsProxy: {{ . }}
      noProxy: {{ append $.Values.direct $.Values.subnet | join "," | quote }}
    {{- end }}
    platform:
      baremetal:
        provisioningNetwork: Disabled
        apiVIPs: [{{ .Values.api }}]
        ingressVIPs: [{{ .Values.ingress }}]
        hosts:
        {{- range $index, $server := .Values.servers }}
          - name: {{ $server.role }}-{{ $index }}
            role: {{ $server.role }}
            bootMACAddress: {{ $server.mac | quote }}
            bmc:
              address: redfish-virtualmedia://{{ $server.bmc }}/redfish/v1/Systems/1
              username: admin
              password: {{ $.Values.bmcPassword | quote }}
        {{- end }}
    sshKey: {{ .Values.key }}
`

const NAMES = range(200, (index) => `edge-${pad(index, 3)}`)

const commonValues = (random) => ({
  domain: 'ocp.example.com',
  direct: ['.example.com', '10.200.0.0/16'],
  key: sshKey(random),
})

const ownValues = (random, index) => ({
  subnet: `10.20.${index}.0/24`,
  api: `10.20.${index}.5`,
  ingress: `10.20.${index}.6`,
  ...(random.percent(30) && { proxy: 'http://proxy.example.com:3128' }),
  servers: range(5 + random.int(3), (number) => ({
    role: number < 3 ? 'master' : 'worker',
    mac: `52:54:00:${pad(index.toString(16), 2)}:${random.hex(1)}:${pad(number, 2)}`,
    bmc: `10.200.${index}.${20 + number}`,
  })),
})

/** Each host of the inventory is a cluster. */
export function ansibleClusters(random, write) {
  const template = { src: 'install-config.yaml.j2', dest: '{{ playbook_dir }}/{{ inventory_hostname }}.out' }
  write('site.yml', yaml([{ hosts: 'clusters', connection: 'local', gather_facts: false, roles: ['install'] }]))
  write('roles/install/templates/install-config.yaml.j2', JINJA)
  write('roles/install/tasks/main.yml', yaml([{ name: 'Render', 'ansible.builtin.template': template }]))
  write('inventory/hosts', lines('[clusters]', NAMES))
  write('inventory/group_vars/clusters.yml', yaml(commonValues(random)))
  NAMES.forEach((name, index) => write(`inventory/host_vars/${name}.yml`, yaml(ownValues(random, index))))
}

/** Each file of values is a cluster. */
export function helmClusters(random, write) {
  write('chart/Chart.yaml', yaml({ apiVersion: 'v2', name: 'cluster', version: '1.0.0' }))
  write('chart/templates/install-config.yaml', HELM)
  write('chart/values.yaml', yaml({ ...commonValues(random), bmcPassword: `example-${random.hex(6)}` }))
  NAMES.forEach((name, index) => write(`chart/values-${name}.yaml`, yaml({ name, ...ownValues(random, index) })))
}
