const CONFIG = 'install-config.yaml'

const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries<string>(files).map(([name, text]) => [name, change(text, name)]))
const indent = (text) => text.replace(/^(?=.)/gm, '    ')
const isIni = (name) => !/\.(?:ya?ml|json)$|_vars\//.test(name)

function inSecret(files, section, value) {
  const { [CONFIG]: config, ...others } = files
  return { ...others, 'secret.yaml': `apiVersion: v1\nkind: Secret\n${section}:\n  ${CONFIG}: ${value(config)}` }
}

/** Whatever reads a Secret fills in credentials, and runs the installer in a mode that lets unknown keys pass. */
const DIFFERS_IN_SECRET = ['baremetal/bmc', 'vsphere/credentials', 'key/unknown', 'syntax/document-order']
const isLoneConfig = (files, id) => Object.keys(files).join() === CONFIG && !DIFFERS_IN_SECRET.includes(id)

/**
 * Other ways to save a cluster's files. `line` says where a plain finding's line ends up, and a form with `keepsFixes`
 * must come out of `--fix` as that form of the fixed files.
 */
export const FORMS = [
  { name: 'CRLF', keepsFixes: true, of: (files) => mapTexts(files, (text) => text.replaceAll('\n', '\r\n')) },
  {
    name: 'mixed line ends',
    of: (files) =>
      mapTexts(files, (text) =>
        text
          .split('\n')
          .map((line, index) => (line && index % 2 ? `${line}\r` : line))
          .join('\n'),
      ),
  },
  { name: 'no final newline', keepsFixes: true, of: (files) => mapTexts(files, (text) => text.trimEnd()) },
  {
    name: 'a BOM and non-ASCII text',
    keepsFixes: true,
    line: (line) => line + 1,
    of: (files) => mapTexts(files, (text, name) => `${isIni(name) ? '' : '\uFEFF'}# Größe 🚀\n${text}`),
  },
  {
    name: 'a template',
    keepsFixes: true,
    line: (line) => line + 2,
    of: (files) => mapTexts(files, (text) => `{# {{ ansible_managed }} #}\n{% if enabled %}\n${text}{% endif %}\n`),
    // In a template, a reference may be to a variable of whatever renders it.
    appliesTo: (files, id) => Object.keys(files).length === 1 && !/^(?:syntax|shiftlint)\/|endless-reference/.test(id),
  },
  {
    name: 'a Secret',
    keepsFixes: true,
    line: (line) => line + 4,
    of: (files) => inSecret(files, 'stringData', (config) => `|\n${indent(config)}`),
    appliesTo: (files, id) => isLoneConfig(files, id) && !/^syntax\/(?:conflict|encoding|skipped)/.test(id),
  },
  {
    name: 'base64 in a Secret',
    line: () => 4,
    of: (files) => inSecret(files, 'data', (config) => `${Buffer.from(config).toString('base64')}\n`),
    appliesTo: (files, id) =>
      isLoneConfig(files, id) && !/^(?:syntax\/(?:conflict|skipped|template)|shiftlint\/)/.test(id),
  },
]
