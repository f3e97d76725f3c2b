import { fileBatcher, type OrderFile } from './blobs.ts'
import { connect, type Client, type Connection } from './client.ts'
import { batcher, type Order } from './graphql.ts'

/** One run's access to one repository. */
export interface Api extends Client {
  readonly order: Order
  readonly orderFile: OrderFile
}

export function openApi(connection: Connection): Api {
  const client = connect(connection)
  const order = batcher(client)
  return { ...client, order, orderFile: fileBatcher(client, order) }
}
