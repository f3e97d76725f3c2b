import { expect, test } from 'vitest'
import { check } from '../../support/memory.ts'
import { cluster } from './twins.ts'

async function findingsOf(rule, key, value) {
  const { 'install-config.yaml': config } = cluster('fips: false')
  const proxy = JSON.stringify({ httpProxy: 'http://proxy.example.com:3128', [key]: value })
  const { findings } = await check({ 'install-config.yaml': `${config}proxy: ${proxy}\n` }, { release: '4.21' })
  return findings.filter((finding) => finding.rule === rule)
}

test('every fault of a no-proxy list is reported, and one of them has the fix', async () => {
  const findings = await findingsOf('proxy/no-proxy-entry', 'noProxy', 'a;b,*.example.com, c')
  expect(findings.map(({ message }) => message.split('. ')[0]).sort()).toEqual([
    '`noProxy` has the invalid entry `*.example.com`',
    '`noProxy` has the invalid entry `a;b`',
    '`noProxy` holds a space',
  ])
  expect(findings.filter(({ fix }) => fix)).toHaveLength(1)
})

test.each([
  ['proxy/no-proxy-entry', 'noProxy', 'a;b;CLUSTER_DOMAIN', ['error']],
  ['proxy/no-proxy-entry', 'noProxy', 'a,b,.CLUSTER_DOMAIN', []],
  ['proxy/no-proxy-entry', 'noProxy', "{{ 'a;b' | replace(';', ',') }}", []],
  ['proxy/url', 'httpProxy', 'http://PROXY_USER:a#b@proxy.example.com:3128', ['error']],
  ['proxy/url', 'httpProxy', 'http://PROXY_USER:a%23b@proxy.example.com:PROXY_PORT', []],
  ['proxy/url', 'httpProxy', 'PROXY_URL', []],
])('%s judges what stands beside a placeholder in %s: %s', async (rule, key, value, severities) => {
  expect((await findingsOf(rule, key, value)).map(({ severity }) => severity)).toEqual(severities)
})
