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
import templateIndentation from './template/indentation.ts'
import templateMissingBraces from './template/missing-braces.ts'
import templateMisspeltVariable from './template/misspelt-variable.ts'
import templateSyntax from './template/syntax.ts'
import templateUnquotedJson from './template/unquoted-json.ts'
import templateWhitespace from './template/whitespace.ts'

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
  templateIndentation,
  templateMissingBraces,
  templateMisspeltVariable,
  templateSyntax,
  templateUnquotedJson,
  templateWhitespace,
]
