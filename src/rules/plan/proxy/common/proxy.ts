import type { AnsibleCluster } from '../../../../families/ansible/load/cluster.ts'
import type { InstallCluster } from '../../../../families/install/load/cluster.ts'
import { contains, parseAddress, parseCidr, type AddressRange } from '../../../../formats/address.ts'
import { hasHole, HOLE } from '../../../../formats/placeholder.ts'
import type { Field } from '../../../../syntax/field.ts'

/** A proxy that is in use, whichever kind of file sets it. */
export interface Proxy {
  /** The URL that turns it on. */
  readonly url: Field
  readonly noProxy: Field
}

function proxyOf(urls: readonly Field[], noProxy: Field): Proxy | undefined {
  // A value that is all placeholder may turn out empty.
  const url = urls.find((each) => each.partialText?.replaceAll(HOLE, ''))
  return url && { url, noProxy }
}

/** `httpProxy` and `httpsProxy`, set or not. */
export function proxyUrlsOf({ config }: InstallCluster): Field[] {
  return [config.get('proxy.httpProxy'), config.get('proxy.httpsProxy')]
}

export function installProxy({ config }: InstallCluster): Proxy | undefined {
  const proxy = config.child('proxy')
  return proxyOf([proxy.child('httpsProxy'), proxy.child('httpProxy')], proxy.child('noProxy'))
}

export function inventoryProxy(vars: Field): Proxy | undefined {
  const urls = [vars.child('openshift_https_proxy'), vars.child('openshift_http_proxy')]
  return proxyOf(urls, vars.child('openshift_no_proxy'))
}

function sysconfigProxy(sysconfig: Field): Proxy | undefined {
  const variable = (name: string): Field => {
    const [upper, lower] = [sysconfig.child(name), sysconfig.child(name.toLowerCase())]
    return upper.isUnset && !lower.isUnset ? lower : upper
  }
  return proxyOf([variable('HTTPS_PROXY'), variable('HTTP_PROXY')], variable('NO_PROXY'))
}

/** The proxies in the sysconfig files of one service, such as `origin-node` or `atomic-openshift-master-api`. */
export function sysconfigProxies({ sysconfigs }: AnsibleCluster, service: 'node' | 'master'): Proxy[] {
  const own = sysconfigs.filter(({ value }) => value?.file.path.split('/').at(-1)?.includes(service))
  return own.flatMap((sysconfig) => sysconfigProxy(sysconfig) ?? [])
}

/** The entries that the author lists, as text or, in an inventory, as a list. A hole stands for those we cannot see. */
export function listedEntries({ noProxy }: Proxy): string[] {
  if (noProxy.count === undefined) return [HOLE]
  const lists = [noProxy, ...noProxy.children].flatMap(({ partialText }) => partialText ?? [])
  return lists.flatMap((list) => list.split(',')).map((entry) => entry.trim().toLowerCase())
}

const LOCAL_RANGES = ['127.0.0.0/8', '169.254.0.0/16', '::1/128']

/** Whether the list may cover hosts whose addresses we do not know: it has an address outside these ranges. */
export function listsAddresses(proxy: Proxy, besides: readonly AddressRange[] = []): boolean {
  const hostless = [...besides, ...LOCAL_RANGES.map((range) => parseCidr(range)!)]
  return listedEntries(proxy).some((entry) => {
    const range = parseAddress(entry) ?? parseCidr(entry)
    return range ? !hostless.some((outer) => contains(outer, range)) : entry === '*' || hasHole(entry)
  })
}
