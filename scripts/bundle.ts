import { rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { build } from 'rolldown'
import {
  asciiOnly,
  factsAsJson,
  plainExports,
  steadySpreads,
  toolkitOnDemand,
  yamlParserAlone,
} from './bundle-plugins.ts'
import { noticesFor } from './licence-notices.ts'

const anyOf = (...patterns: RegExp[]): RegExp => new RegExp(patterns.map(({ source }) => source).join('|'))

/**
 * A run loads only the parts that it needs, but each file has a cost, so what is mostly used together is kept together.
 * A part also takes what its modules import, unless an earlier part has that. So what two later parts share is named
 * in an earlier one, or else one would load the other.
 */
const PARTS = {
  engine: anyOf(
    /src\/(engine\/(check|failure|links)|formats\/json|secrets\/common-keys)\.ts/,
    /src\/(model\/(?!facts|capabilities)|rules\/plan\/proxy\/common\/)/,
    /src\/(engine\/judge\/harm|snapshot\/links|support\/tuning|report\/(rule-link|text))\.ts/,
    /src\/syntax\/(edits|escapes|refusal|template\/stand-in|yaml\/view)\.ts/,
  ),
  local: /src\/cli\/lint\.ts/,
  // What the two 4.x families both use.
  shared: anyOf(
    /src\/syntax\/(yaml\/embedded|template\/quoted)\.ts/,
    /src\/rules\/plan\/((capability|credentials|mirror|trust|vip)\/|nmstate\/common\/(facts|keys)\.ts)/,
  ),
  install: /src\/families\/install\/(loader\.ts|load\/|rules\/index\.ts)/,
  ansible: /src\/families\/ansible\/loader\.ts/,
  manifests: /src\/families\/manifests\/(loader|link)\.ts/,
  templates: /src\/(templates\/|engine\/evaluate\/(instances|judge-templates)\.ts)/,
}

/** The full YAML parser requires its library when it first runs, by a name that `dist/package.json` resolves. */
const YAML_PART = 'parts/yaml'

rmSync('dist', { recursive: true, force: true })
const { output } = await build({
  input: { cli: 'src/cli/main.ts', index: 'src/action/main.ts', [YAML_PART]: 'yaml' },
  platform: 'node',
  // The package's browser build is plain ES modules, and does not consult the environment for every token.
  resolve: { alias: { yaml: resolve('node_modules/yaml/browser/index.js') }, symlinks: false },
  plugins: [factsAsJson, yamlParserAlone, toolkitOnDemand, plainExports, steadySpreads, asciiOnly],
  treeshake: {
    // Only the rules' pages use these modules, and the program imports no page.
    moduleSideEffects: (path) => !path.endsWith('/sample.ts'),
  },
  output: {
    dir: 'dist',
    // Node starts CommonJS faster than ES modules.
    format: 'cjs',
    exports: 'named',
    // The npm package takes `parts/`, and has no use for the Action's HTTP client.
    chunkFileNames: ({ moduleIds }) =>
      moduleIds.some((id) => id.includes('/undici/')) ? 'toolkit.js' : 'parts/[name].js',
    codeSplitting: { groups: Object.entries(PARTS).map(([name, test]) => ({ name, test })) },
    comments: false,
    strict: true,
  },
})
writeFileSync('dist/licenses.txt', noticesFor(output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))))
writeFileSync(
  'dist/package.json',
  `${JSON.stringify({ type: 'commonjs', imports: { '#yaml': `./${YAML_PART}.js` } })}\n`,
)
