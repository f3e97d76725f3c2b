import { namesIn, type KeyList } from './vocabulary.ts'

/** The keys of Kubernetes manifests that hold a config, or stand beside one. */
export const manifestKeys = (): KeyList => [
  ['public', namesIn('apiVersion kind metadata name namespace type items objects spec immutable parameters')],
  ['open', namesIn('labels annotations matchLabels nodeSelector')],
  ['sealed', namesIn('data stringData binaryData')],
  ['closed', namesIn('install-config install-config.yaml agent-config.yaml')],
  ['secret', namesIn('kubeconfig ssh-privatekey osServicePrincipal.json osServiceAccount.json')],
]

/** NMState is free-form to the installer, so only its secrets and the sections around them are listed. */
export const nmstateKeys = (): KeyList => [
  ['open', namesIn('networkConfig interfaces routes route-rules dns-resolver ipv4 ipv6 link-aggregation vlan')],
  ['closed', namesIn('libreswan macsec 802.1x')],
  ['public', namesIn('left right leftid rightid ikev2 base-iface encrypt identity eap-methods ca-cert client-cert')],
  ['secret', namesIn('psk mka-cak mka-ckn private-key-password')],
]
