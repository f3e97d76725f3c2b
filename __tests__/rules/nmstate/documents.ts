import { cluster } from '../plan/twins.ts'

const ONE_NODE = 'controlPlane: { replicas: 1 }; compute: [{ name: worker, replicas: 0 }]'
const MAC = "'52:54:00:aa:bb:01'"

export const IPV4 = 'ipv4: { enabled: true, address: [{ ip: 10.0.0.10, prefix-length: 24 }] }'
export const IPI = { method: 'ipi' }

/** One agent host with this text as its NMState document. */
export const agent = (document) =>
  cluster(
    ONE_NODE,
    'rendezvousIP: 10.0.0.10; ' +
      `hosts: [{ interfaces: [{ name: eno1, macAddress: ${MAC} }], networkConfig: ${document} }]`,
  )

export const bareMetal = (document) =>
  cluster(
    `${ONE_NODE}; platform: { baremetal: { apiVIP: 10.0.0.5, ingressVIP: 10.0.0.7, ` +
      `hosts: [{ name: node-0, bootMACAddress: ${MAC}, networkConfig: ${document} }] } }`,
  )

export const links = (entries, more = '') => agent(`{ interfaces: [${entries}], ${more} }`)
export const card = (members, more?) => links(`{ name: eno1, ${members} }`, more)
export const typed = (type, members, others = '') => links(`{ name: link0, type: ${type}, ${members} }, ${others}`)
export const bond = (members, others?) => typed('bond', `link-aggregation: { ${members} }`, others)
export const bridge = (members) => typed('linux-bridge', `bridge: { ${members} }`)
export const route = (members, link = IPV4) => card(link, `routes: { config: [{ ${members} }] }`)
export const dns = (members, link = IPV4) => card(link, `dns-resolver: { config: { ${members} } }`)
