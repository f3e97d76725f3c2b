import { nmstateKeys } from '../../rules/plan/nmstate/common/keys.ts'
import { manifestKeys } from '../../secrets/common-keys.ts'
import { namesIn, Vocabulary } from '../../secrets/vocabulary.ts'
import keyNames from './facts/key-names.json'
import { INSTALLER_FLAGS, overridesSchema } from './facts/overrides.ts'
import { keyNamesIn } from './facts/schema.ts'

const LABEL_MAPS = 'clusterLabels nodeLabels extraLabels extraAnnotations crTemplates'

/** Texts that can hold whole files, kernel arguments or variables, and so any secret. */
const FREE_TEXTS = `
  installerArgs userData installerEnv value bmac.agent-install.openshift.io/installer-args
  kubectl.kubernetes.io/last-applied-configuration
  ignitionConfigOverride bmac.agent-install.openshift.io/ignition-config-overrides`

/** JSON in which only the values of known keys show. */
const OVERRIDES = 'installConfigOverrides agent-install.openshift.io/install-config-overrides'

export const VOCABULARY = new Vocabulary({
  keys: () => [
    ['public', namesIn(keyNames)],
    ['public', [...keyNamesIn(overridesSchema()), ...INSTALLER_FLAGS]],
    ['public', namesIn('resources bases components generators patchesStrategicMerge')],
    ['open', namesIn(LABEL_MAPS)],
    ...manifestKeys(),
    ...nmstateKeys(),
    ['open', ['nodeNetwork', 'config']],
    ['closed', namesIn(OVERRIDES)],
    ['secret', namesIn(FREE_TEXTS)],
  ],
})
