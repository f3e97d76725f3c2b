import { rmSync, writeFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { build } from 'rolldown'
import { noticesFor } from './licence-notices.ts'

/**
 * A run loads only the parts that it needs, but each file has a cost, so what is mostly used together is kept together.
 * A part also takes what its modules import, unless an earlier part has that.
 */
const PARTS = {
  engine: /src\/(engine\/check\.ts|rules\/|model\/|secrets\/common-keys\.ts|syntax\/(refusal|yaml\/view)\.ts)/,
  install: /src\/families\/install\/(loader\.ts|load\/|rules\/index\.ts)/,
  ansible: /src\/families\/ansible\/loader\.ts/,
  manifests: /src\/families\/manifests\/(loader|link)\.ts/,
  templates: /src\/(templates\/|engine\/evaluate\/(instances|judge-templates)\.ts)/,
}

rmSync('dist', { recursive: true, force: true })
const { output } = await build({
  input: { cli: 'src/cli/main.ts', index: 'src/action/main.ts' },
  platform: 'node',
  // The package's browser build is plain ES modules, and does not consult the environment for every token.
  resolve: { alias: { yaml: resolve('node_modules/yaml/browser/index.js') }, symlinks: false },
  // Only the rules' pages use these modules, and the program imports no page.
  treeshake: { moduleSideEffects: (path) => !path.endsWith('/sample.ts') },
  output: {
    dir: 'dist',
    // Node starts CommonJS faster than ES modules.
    format: 'cjs',
    chunkFileNames: 'parts/[name].js',
    codeSplitting: { groups: Object.entries(PARTS).map(([name, test]) => ({ name, test })) },
    comments: false,
    strict: true,
  },
})
writeFileSync('dist/licenses.txt', noticesFor(output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []))))
writeFileSync('dist/package.json', '{ "type": "commonjs" }\n')
