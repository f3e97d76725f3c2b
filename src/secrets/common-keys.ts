import { namesIn, type KeyList } from './vocabulary.ts'

/** The keys of Kubernetes manifests that hold a config, or stand beside one. */
export const manifestKeys = (): KeyList => [
  ['public', namesIn('apiVersion kind metadata name namespace type items objects spec immutable parameters')],
  ['open', namesIn('labels annotations matchLabels nodeSelector')],
  ['sealed', namesIn('data stringData binaryData')],
  ['closed', namesIn('install-config install-config.yaml agent-config.yaml')],
  ['secret', namesIn('kubeconfig ssh-privatekey osServicePrincipal.json osServiceAccount.json')],
]
