import { installConfig } from '../support/clusters.ts'

const NETWORK_TYPE = '  networkType: OVNKubernetes'
const NETWORKING = ['networking:', NETWORK_TYPE]

/** Templates with a key at the wrong level, and what its fix makes of them. */
export const MISPLACED = [
  ...['${SSH_KEY}', '{{ ssh_key }}', '<your ssh key here>'].map((body) => ({
    what: `the body ${body} under its key`,
    before: installConfig('networking:', '  fips: true', NETWORK_TYPE, 'sshKey: |', `  ${body}`),
    after: installConfig(...NETWORKING, 'sshKey: |', `  ${body}`, 'fips: true'),
  })),
  {
    what: 'a conditional key in its branch',
    before: installConfig(...NETWORKING, '{% if private %}', '  fips: true', '{% endif %}', 'publish: External'),
    after: installConfig(...NETWORKING, '{% if private %}', 'fips: true', '{% endif %}', 'publish: External'),
  },
]
