import { EventEmitter, once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { gzipSync } from 'node:zlib'
import { graphqlRoute } from './graphql.ts'
import { PullRequest } from './pull-request.ts'
import { Repository } from './repository.ts'
import { refusal, restRoute } from './rest.ts'
import { VIEWERS, type Viewer } from './tokens.ts'

/** Requests under this path are redirected, as those for a repository's former name are. */
export const FORMER_PATH = '/former'

export interface Call {
  method: string
  address: URL
  viewer: Viewer
  body: any
}

export interface Reply {
  status: number
  headers?: Record<string, string | undefined>
  /** A string goes out as it is, and anything else as JSON. */
  body: unknown
  /** The connection falls silent or is dropped, before the reply or half-way through it. */
  mishap?: 'silent' | 'dropped' | 'silent half-way' | 'dropped half-way'
}

/** Answers in the stand-in's place. Calling `serve` does what the request asks, and gives the true reply. */
export type Fault = (serve: () => Reply) => Reply

/** A GitHub on loopback with one repository and one pull request, from `topic` into `main`. Emits `silence`. */
export class GitHub extends EventEmitter {
  readonly name = 'acme/clusters'
  readonly folder = mkdtempSync(join(tmpdir(), 'stand-in-'))
  readonly repository = new Repository(join(this.folder, 'git'))
  readonly pull = new PullRequest(this.repository)
  /** The kind of each request so far: compare, tree, blob, files, review, query or mutation. */
  readonly requests: string[] = []
  /** Requests that GitHub would not understand, and replies that it would not give. */
  readonly violations: Error[] = []
  /** Paths whose field in a query fails. */
  readonly unreadable = new Set<string>()
  isEnterprise = false
  compresses = true
  allowsMinimizing = true
  mostTreeEntries = 100_000
  /** A GraphQL request with more fields times out. */
  mostFieldsInTime = Infinity
  /** The fields of a GraphQL request past this many fail for want of resources. */
  mostFieldsInBudget = Infinity

  readonly #faults: { kind: string; fault: Fault; times: number }[] = []
  readonly #server = createServer((request, response) => {
    this.#answer(request, response).catch((error) => {
      this.violations.push(error)
      response.writeHead(400).end()
    })
  })

  static async start() {
    const github = new GitHub()
    await once(github.#server.listen(0, '127.0.0.1'), 'listening')
    return github
  }

  stop() {
    this.#server.close().closeAllConnections()
    rmSync(this.folder, { recursive: true })
  }

  get port() {
    return (this.#server.address() as AddressInfo).port
  }

  get apiPath() {
    return this.isEnterprise ? '/api/v3' : ''
  }

  /** Has the next requests of a kind answered by `fault`. */
  inject(kind: string, fault: Fault, times = 1) {
    this.#faults.push({ kind, fault, times })
  }

  #reply(call: Call) {
    if (!call.viewer) return refusal(401, 'Bad credentials')
    const isGraphql = call.address.pathname === (this.isEnterprise ? '/api/graphql' : '/graphql')
    const { kind, serve } = (isGraphql ? graphqlRoute : restRoute)(this, call)
    this.requests.push(kind)
    const injected = this.#faults.find((each) => each.kind === kind && each.times-- > 0)
    return injected ? injected.fault(serve) : serve()
  }

  async #answer(request: IncomingMessage, response: ServerResponse) {
    if (request.url!.startsWith(`${FORMER_PATH}/`))
      return void response.writeHead(307, { location: request.url!.slice(FORMER_PATH.length) }).end()
    const { status, headers, body, mishap } = this.#reply({
      method: request.method!,
      address: new URL(request.url!, `http://${request.headers.host}`),
      viewer: VIEWERS[request.headers.authorization!.replace('token ', '')],
      body: JSON.parse((await text(request)) || 'null'),
    })
    const [type, plain] = typeof body === 'string' ? ['text/html', body] : ['application/json', JSON.stringify(body)]
    const compresses = this.compresses && request.headers['accept-encoding']?.includes('gzip')
    const content = compresses ? gzipSync(plain) : Buffer.from(plain)
    response.writeHead(status, {
      'content-type': `${type}; charset=utf-8`,
      'x-ratelimit-remaining': '999',
      ...(compresses && { 'content-encoding': 'gzip' }),
      ...headers,
    })
    if (!mishap) return void response.end(content)
    if (mishap.endsWith('half-way'))
      await new Promise((sent) => response.write(content.subarray(0, content.length / 2), sent))
    if (mishap.startsWith('silent')) this.emit('silence')
    else response.destroy()
  }
}
