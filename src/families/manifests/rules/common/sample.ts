/** For the rules' examples: a file, named for its kind, whose `spec` has these lines. */
export function specOf(file: string, ...lines: string[]): Record<string, string> {
  return { [`${file}.yaml`]: ['spec:', ...lines.map((line) => `  ${line}`)].join('\n') }
}

const TEMPLATES = 'templateRefs: [{ name: ai-node-templates-v1, namespace: hub }]'

/** The lines of a ClusterInstance's node, which end in these. */
export function node(index: number, ...lines: string[]): string[] {
  return [
    `- hostName: edge-${index}`,
    `  bmcAddress: redfish-virtualmedia://192.168.50.1${index}/redfish/v1/Systems/1`,
    '  bmcCredentialsName: { name: edge-bmc }',
    `  bootMACAddress: 52:54:00:ab:00:0${index}`,
    ...[TEMPLATES, ...lines].map((line) => `  ${line}`),
  ]
}

/** A SiteConfig of one cluster, whose only node ends in these lines. */
export function siteConfig(...lines: string[]): Record<string, string> {
  const nodeLines = [...node(0).slice(0, -1), ...lines.map((line) => `  ${line}`)]
  return specOf('site-config', 'clusters:', '- clusterName: edge', '  nodes:', ...nodeLines.map((line) => `  ${line}`))
}

/** A Secret in the namespace of the examples. */
export function secret(name: string, entries: string, section = 'stringData'): Record<string, string> {
  const heading = `apiVersion: v1\nkind: Secret\nmetadata: { name: ${name}, namespace: edge }`
  return { 'secret.yaml': `${heading}\n${section}:\n  ${entries}` }
}

/** A BareMetalHost, and the Secret with the login of its BMC under one of the two sections. */
export function hostWithLogin(section = 'stringData'): Record<string, string> {
  return {
    ...specOf('bare-metal-host', 'bmc: { address: 192.168.50.10, credentialsName: edge-bmc }'),
    ...secret('edge-bmc', 'username: admin\n  password: <password>', section),
  }
}
