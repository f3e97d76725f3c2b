// Written by `npm run generate`.
import assistedSettings from './assisted/settings.ts'
import assistedSingleVip from './assisted/single-vip.ts'
import assistedUserManaged from './assisted/user-managed.ts'
import hiveImageSet from './hive/image-set.ts'
import jsonIgnition from './json/ignition.ts'
import jsonInstallerArgs from './json/installer-args.ts'
import jsonOverrides from './json/overrides.ts'
import jsonSplice from './json/splice.ts'
import jsonSyntax from './json/syntax.ts'
import linkCompanion from './link/companion.ts'
import linkGeneratedName from './link/generated-name.ts'
import linkHostCount from './link/host-count.ts'
import linkOwner from './link/owner.ts'
import linkSecretEncoding from './link/secret-encoding.ts'
import linkSecretKeys from './link/secret-keys.ts'
import linkSelector from './link/selector.ts'
import linkSiteNamespace from './link/site-namespace.ts'
import manifestApiVersion from './manifest/api-version.ts'
import manifestBounds from './manifest/bounds.ts'
import manifestChoice from './manifest/choice.ts'
import manifestDuplicateKey from './manifest/duplicate-key.ts'
import manifestMetadata from './manifest/metadata.ts'
import manifestPattern from './manifest/pattern.ts'
import manifestRequired from './manifest/required.ts'
import manifestType from './manifest/type.ts'
import manifestUnknownKey from './manifest/unknown-key.ts'
import metalBmc from './metal/bmc.ts'
import metalHost from './metal/host.ts'
import metalRepeatedBmc from './metal/repeated-bmc.ts'
import siteExtraObject from './site/extra-object.ts'
import siteExtraPath from './site/extra-path.ts'
import siteGenerated from './site/generated.ts'
import siteGenerator from './site/generator.ts'
import siteIgnoredSetting from './site/ignored-setting.ts'
import siteNodes from './site/nodes.ts'
import siteTemplates from './site/templates.ts'

export default [
  assistedSettings,
  assistedSingleVip,
  assistedUserManaged,
  hiveImageSet,
  jsonIgnition,
  jsonInstallerArgs,
  jsonOverrides,
  jsonSplice,
  jsonSyntax,
  linkCompanion,
  linkGeneratedName,
  linkHostCount,
  linkOwner,
  linkSecretEncoding,
  linkSecretKeys,
  linkSelector,
  linkSiteNamespace,
  manifestApiVersion,
  manifestBounds,
  manifestChoice,
  manifestDuplicateKey,
  manifestMetadata,
  manifestPattern,
  manifestRequired,
  manifestType,
  manifestUnknownKey,
  metalBmc,
  metalHost,
  metalRepeatedBmc,
  siteExtraObject,
  siteExtraPath,
  siteGenerated,
  siteGenerator,
  siteIgnoredSetting,
  siteNodes,
  siteTemplates,
]
