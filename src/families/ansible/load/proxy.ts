import { endpointsIn, needingListing, type Call, type Endpoint } from '../../../model/endpoint.ts'
import { proxyInUse, type Proxy, type ProxySettings, type UncheckedList } from '../../../model/proxy.ts'
import { nameOf } from '../../../support/paths.ts'
import type { Field } from '../../../syntax/field.ts'
import type { AnsibleCluster } from './cluster.ts'

const METADATA_ADDRESS = '169.254.169.254'

export function proxySettingsOf(vars: Field): ProxySettings {
  return {
    http: vars.child('openshift_http_proxy'),
    https: vars.child('openshift_https_proxy'),
    noProxy: vars.child('openshift_no_proxy'),
  }
}

export function inventoryProxy(vars: Field): Proxy | undefined {
  return proxyInUse(proxySettingsOf(vars))
}

function sysconfigProxy(sysconfig: Field): Proxy | undefined {
  const variable = (name: string): Field => {
    const [upper, lower] = [sysconfig.child(name), sysconfig.child(name.toLowerCase())]
    return upper.isUnset && !lower.isUnset ? lower : upper
  }
  return proxyInUse({ http: variable('HTTP_PROXY'), https: variable('HTTPS_PROXY'), noProxy: variable('NO_PROXY') })
}

/** The proxies in the sysconfig files of one service, such as `origin-node` or `atomic-openshift-master-api`. */
export function sysconfigProxies({ sysconfigs }: AnsibleCluster, service: 'node' | 'master'): Proxy[] {
  const own = sysconfigs.filter(({ value }) => value && nameOf(value.file.path).includes(service))
  return own.flatMap((sysconfig) => sysconfigProxy(sysconfig) ?? [])
}

export function noProxyListsOf(cluster: AnsibleCluster): UncheckedList[] {
  const isList = (name: string): boolean => /^(?:openshift_(?:\w+_)?)?no_proxy$/i.test(name)
  const inSysconfigs = cluster.sysconfigs.flatMap(({ children }) => children).filter(({ name }) => isList(name))
  return [...cluster.definitions.named(isList), ...inSysconfigs]
    .flatMap((each) => [each, ...each.children])
    .map((list) => ({ list, isReadByShell: list.name === 'openshift_no_proxy' }))
}

function metadataOf(kind: Field): Endpoint[] {
  const isCalled = ['aws', 'azure', 'openstack'].includes(kind.text ?? '')
  return isCalled ? [{ service: "the cloud's metadata service", host: METADATA_ADDRESS, field: kind }] : []
}

export function callsOf(vars: Field): Call[] {
  const registry = endpointsIn('the image registry', [vars.child('oreg_url')]).filter(({ host }) => host.includes('.'))
  const vcenter = endpointsIn('vCenter', [vars.child('openshift_cloudprovider_vsphere_host')])
  return [
    ...needingListing('3.1+', [...registry, ...vcenter]),
    ...needingListing('3.1-3.9', metadataOf(vars.child('openshift_cloudprovider_kind'))),
  ]
}
