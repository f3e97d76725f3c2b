import { kustomization } from './objects.ts'

const hex = (number) => number.toString(16).padStart(4, '0').replace(/../, '$&:')

/** A single node whose values all follow from its number, unless they are given. */
export function site(
  number,
  { name = `site${number}`, mac = number, bmc = number, ip = `10.1.0.${number % 250}` } = {},
) {
  return `apiVersion: siteconfig.open-cluster-management.io/v1alpha1
kind: ClusterInstance
metadata:
  name: ${name}
  namespace: ${name}
spec:
  clusterName: ${name}
  baseDomain: example.com
  clusterImageSetNameRef: img4.21.3
  pullSecretRef: { name: pull }
  templateRefs: [{ name: ai-cluster-templates-v1, namespace: hub }]
  nodes:
  - hostName: node
    bmcAddress: redfish-virtualmedia://bmc${bmc}.example.com/redfish/v1/Systems/1
    bmcCredentialsName: { name: bmc }
    bootMACAddress: 52:54:00:ab:${hex(mac)}
    templateRefs: [{ name: ai-node-templates-v1, namespace: hub }]
    nodeNetwork:
      interfaces: [{ name: eno1, macAddress: 52:54:00:ab:${hex(mac)} }]
      config:
        interfaces:
        - name: eno1
          type: ethernet
          ipv4: { enabled: true, address: [{ ip: ${ip}, prefix-length: 24 }] }
          ipv6: { enabled: true, dhcp: true, autoconf: true }
        routes:
          config: [{ destination: 0.0.0.0/0, next-hop-address: ${ip.replace(/\d+$/, '254')}, next-hop-interface: eno1 }]
        dns-resolver: { config: { server: [192.0.2.53] } }
`
}

export const listing = (...entries) => kustomization(`resources:${entries.map((each) => `\n- ${each}`).join('')}`)

/** Sites in folders of their own, and a kustomization that lists those named. */
export function fleet(sites, listed = Object.keys(sites)) {
  const files = Object.entries(sites).flatMap(([name, text]) => [
    [`sites/${name}/site.yaml`, text],
    [`sites/${name}/kustomization.yaml`, listing('site.yaml')],
  ])
  return { ...Object.fromEntries(files), 'sites/kustomization.yaml': listing(...listed) }
}

/** An overlay that replaces some values of the site in `base`. */
export function overlay(values) {
  const operations = Object.entries<any>(values).map(
    ([path, value]) => `\n    - op: replace\n      path: ${path}\n      value: ${value}`,
  )
  return kustomization(
    `resources: [../base]\npatches:\n- target: { kind: ClusterInstance }\n  patch: |${operations.join('')}`,
  )
}
