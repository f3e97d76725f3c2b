import { once } from 'node:events'
import { createServer } from 'node:http'
import { connect, type AddressInfo } from 'node:net'
import { pipeline } from 'node:stream'
import { expect, onTestFinished, test } from 'vitest'
import { FORMER_PATH, type GitHub } from '../stand-in/server.ts'
import { BAD_HOSTS } from './clusters.ts'
import { scenario } from './scenario.ts'

const faulty = () => scenario({}, { hosts: BAD_HOSTS })

/** A proxy that leads only to the stand-in, and the environment of a job that is to use it. */
async function proxyTo({ port }: GitHub) {
  const tunnels: unknown[] = []
  const proxy = createServer().on('connect', ({ headers }, socket) => {
    tunnels.push(headers['proxy-authorization'])
    socket.write('HTTP/1.1 200 OK\r\n\r\n')
    pipeline(socket, connect(port, '127.0.0.1'), socket, () => socket.destroy())
  })
  await once(proxy.listen(0, '127.0.0.1'), 'listening')
  onTestFinished(() => void proxy.close())
  const http_proxy = `http://runner:word@127.0.0.1:${(proxy.address() as AddressInfo).port}`
  // The toolkit never proxies 127.0.0.1, so the stand-in goes by another spelling of it.
  return { tunnels, env: { GITHUB_API_URL: `http://[::ffff:7f00:1]:${port}`, http_proxy } }
}

test("requests go through the runner's proxy, with its credentials", async () => {
  const { github, pull, run } = await faulty()
  const { tunnels, env } = await proxyTo(github)
  const { requests } = await run({ env })
  expect(pull.threads).toHaveLength(1)
  expect(tunnels).toEqual(requests.map(() => `Basic ${btoa('runner:word')}`))
})

test('requests go past a proxy that `no_proxy` rules out', async () => {
  const { github, pull, run } = await faulty()
  const { tunnels, env } = await proxyTo(github)
  await run({ env: { ...env, no_proxy: 'example.com,[::ffff:7f00:1]' } })
  expect([pull.threads.length, tunnels.length]).toEqual([1, 0])
})

test.for(['silent', 'dropped half-way'] as const)('a request through a proxy is repeated if %s', async (mishap) => {
  const { github, pull, run } = await faulty()
  github.inject('compare', (serve) => ({ ...serve(), mishap }))
  await run(await proxyTo(github))
  expect(pull.threads).toHaveLength(1)
})

test('redirects are followed, and the review is posted once', async () => {
  const { github, pull, run } = await faulty()
  const job = await run({ env: { GITHUB_API_URL: `http://127.0.0.1:${github.port}${FORMER_PATH}` } })
  expect([job.secondsWaited, pull.reviews.length]).toEqual([0, 1])
})

test('answers need not be compressed', async () => {
  const { github, pull, run } = await faulty()
  github.compresses = false
  await run()
  expect(pull.threads).toHaveLength(1)
})

test('an answer that does not decompress is asked for again', async () => {
  const { github, pull, run } = await faulty()
  github.compresses = false
  github.inject('compare', (serve) => ({ ...serve(), headers: { 'content-encoding': 'gzip' } }))
  expect([(await run()).secondsWaited, pull.threads.length]).toEqual([1, 1])
})

test('a refusal keeps its status, whatever type its body has', async () => {
  const { github, run } = await faulty()
  github.inject('compare', () => ({ status: 403, headers: { 'content-type': 'application/xml' }, body: '<no/>' }), 9)
  const job = await run()
  expect([job.exitCode, job.secondsWaited, job.log]).toEqual([1, 0, expect.stringContaining('status 403')])
})
