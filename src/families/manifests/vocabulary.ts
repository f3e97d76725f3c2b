import { nmstateKeys } from '../../rules/plan/nmstate/common/keys.ts'
import { manifestKeys } from '../../secrets/common-keys.ts'
import { namesIn, Vocabulary } from '../../secrets/vocabulary.ts'
import keyNames from './facts/key-names.json'

const LABEL_MAPS = 'clusterLabels nodeLabels extraLabels extraAnnotations crTemplates'

/** Texts that can hold whole files, kernel arguments or variables, and so any secret. */
const FREE_TEXTS = 'ignitionConfigOverride installConfigOverrides installerArgs userData installerEnv value'
const FREE_ANNOTATIONS = `
  agent-install.openshift.io/install-config-overrides bmac.agent-install.openshift.io/ignition-config-overrides
  bmac.agent-install.openshift.io/installer-args kubectl.kubernetes.io/last-applied-configuration`

export const VOCABULARY = new Vocabulary({
  keys: () => [
    ['public', namesIn(keyNames)],
    ['open', namesIn(LABEL_MAPS)],
    ...manifestKeys(),
    ...nmstateKeys(),
    ['open', ['nodeNetwork', 'config']],
    ['secret', namesIn(`${FREE_TEXTS} ${FREE_ANNOTATIONS}`)],
  ],
})
