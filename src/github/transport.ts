import { once } from 'node:events'
import http, { type IncomingMessage } from 'node:http'
import https from 'node:https'
import { buffer } from 'node:stream/consumers'
import { setFlagsFromString } from 'node:v8'
import { gunzipSync } from 'node:zlib'

interface Init {
  readonly method: string
  readonly headers: Readonly<Record<string, string>>
  readonly body?: string
  readonly signal: AbortSignal
}

/** As much of a `Response` as Octokit reads. */
interface Answer {
  readonly url: string
  readonly status: number
  readonly headers: Iterable<[string, string]> & { get(name: string): string | null | undefined }
  readonly body: unknown
  text(): Promise<string>
  arrayBuffer(): Promise<ArrayBuffer>
}

const PROXY_SETTINGS = ['https_proxy', 'HTTPS_PROXY', 'http_proxy', 'HTTP_PROXY']

/** It knows proxies and redirects, but its HTTP client takes as long to load as a cluster takes to check. */
async function toolkitFetch(url: string, init: Init): Promise<Answer> {
  const { defaults } = await import('@actions/github/lib/utils')
  // Otherwise V8 spends a third of the run optimising that client's WebAssembly, for a handful of requests.
  setFlagsFromString('--liftoff-only')
  return defaults.request?.fetch(url, init)
}

/** Sends a request through Node's own client, unless a proxy or a redirect calls for the toolkit's. */
export async function fetchLightly(url: string, init: Init): Promise<Answer> {
  if (PROXY_SETTINGS.some((name) => process.env[name])) return toolkitFetch(url, init)
  const { method, headers, body, signal } = init
  const { request } = url.startsWith('http:') ? http : https
  const sent = request(url, { method, headers: { ...headers, 'accept-encoding': 'gzip' }, signal }).end(body)
  const [response] = (await once(sent, 'response')) as [IncomingMessage]
  // From here on, a failure shows as a body that breaks off.
  sent.on('error', () => {})
  const received = await buffer(response)
  const status = response.statusCode ?? 0
  // A request that is redirected has had no effect, so it can start over.
  if (status >= 300 && status < 400) return toolkitFetch(url, init)

  const bytes = response.headers['content-encoding'] === 'gzip' ? gunzipSync(received) : received
  return {
    url,
    status,
    headers: new Map(Object.entries(response.headers).map(([name, value]) => [name, String(value)])),
    body: [bytes],
    text: async () => bytes.toString(),
    arrayBuffer: async () => Uint8Array.from(bytes).buffer,
  }
}
