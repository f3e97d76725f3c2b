// Changes to how the bundler writes its output, each of which makes Node start the program faster.
import { readFileSync } from 'node:fs'
import type { Plugin } from 'rolldown'
import { minifySync, Visitor } from 'rolldown/utils'

/** V8 reads JSON several times faster than it compiles and runs the same object as code. The lines are kept. */
export const factsAsJson: Plugin = {
  name: 'facts-as-json',
  load: {
    filter: { id: /\/facts\/.*\.json$/ },
    handler(path) {
      const text = readFileSync(path, 'utf8').replace(/^ +/gm, '')
      const code = `export default /* @__PURE__ */ JSON.parse(\`${text.replace(/[\\`$]/g, '\\$&')}\`)`
      return { code, moduleType: 'js' }
    },
  },
}

/** js-yaml builds its schemas and its writer's patterns as it loads. Marked as pure, the unused ones are left out. */
export const yamlParserAlone: Plugin = {
  name: 'yaml-parser-alone',
  transform: {
    filter: { id: /\/js-yaml\.mjs$/ },
    handler(code) {
      const values = this.parse(code).body.flatMap((node) =>
        node.type === 'VariableDeclaration' ? node.declarations.flatMap(({ init }) => init ?? []) : [],
      )
      return values
        .filter(({ type }) => type !== 'Literal' && type !== 'ClassExpression')
        .reduceRight(
          (text, { start, end }) =>
            `${text.slice(0, start)}/* @__PURE__ */ (() => (${text.slice(start, end)}))()${text.slice(end)}`,
          code,
        )
    },
  },
}

/** GitHub's toolkit imports an HTTP client and a runner of programs for functions that the Action may never call. */
export const toolkitOnDemand: Plugin = {
  name: 'toolkit-on-demand',
  transform: {
    filter: { id: /\/node_modules\/(?:@actions|tunnel|undici)\// },
    handler: () => ({ moduleSideEffects: false }),
  },
}

/**
 * Node 20 gives each `{ ...old, added }` a hidden class of its own, which makes it twenty times slower to build, and
 * slows all code that reads it. js-yaml's state is one. Naming the usual prototype first avoids that.
 */
export const steadySpreads: Plugin = {
  name: 'steady-spreads',
  renderChunk(code) {
    const starts: number[] = []
    new Visitor({
      ObjectExpression({ properties: [first, second] }) {
        if (first?.type === 'SpreadElement' && second) starts.push(first.start)
      },
    }).visit(this.parse(code))
    return [0, ...starts].map((start, index) => code.slice(start, starts[index])).join('__proto__: Object.prototype, ')
  },
}

/** One character beyond Latin-1 would have V8 keep the whole file in two bytes for each. */
export const asciiOnly: Plugin = {
  name: 'ascii-only',
  generateBundle(_options, files) {
    const printing = { compress: false, mangle: false, codegen: { removeWhitespace: false, asciiOnly: true } }
    for (const file of Object.values(files))
      if (file.type === 'chunk') file.code = minifySync(file.fileName, file.code, printing).code
  },
}

const GETTER = /^Object\.defineProperty\(exports, "([\w$]+)", \{[^{}]*\{\s+return ([\w$]+);\s+\}\s+\}\);/gm
const CONSTANT = /^(?:const|(?:async )?function\*?|var(?= [\w$]+ =)) ([\w$]+)/gm

/** Parts give each other their names through getters. One that never changes needs none. */
export const plainExports: Plugin = {
  name: 'plain-exports',
  renderChunk(code) {
    const declaredAt = new Map(Array.from(code.matchAll(CONSTANT), (match) => [match[1], match.index]))
    return code.replace(GETTER, (getter, name: string, local: string, at: number) =>
      (declaredAt.get(local) ?? Infinity) < at ? `exports.${name} = ${local};` : getter,
    )
  },
}
