// Written by `npm run generate`.
import secretPassword from './secret/password.ts'
import secretPrivateKey from './secret/private-key.ts'
import secretPullSecret from './secret/pull-secret.ts'
import syntaxConflictMarker from './syntax/conflict-marker.ts'
import syntaxEncoding from './syntax/encoding.ts'
import syntaxIni from './syntax/ini.ts'
import syntaxLimit from './syntax/limit.ts'
import syntaxSkippedTemplate from './syntax/skipped-template.ts'
import syntaxTemplateBlock from './syntax/template-block.ts'
import syntaxYaml from './syntax/yaml.ts'

export default [
  secretPassword,
  secretPrivateKey,
  secretPullSecret,
  syntaxConflictMarker,
  syntaxEncoding,
  syntaxIni,
  syntaxLimit,
  syntaxSkippedTemplate,
  syntaxTemplateBlock,
  syntaxYaml,
]
