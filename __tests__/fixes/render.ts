/** How each kind of template spells its tags. The shell's has no conditions. */
export const STYLES = {
  jinja: {
    value: (name) => `{{ ${name} }}`,
    lines: (name, column) => `${' '.repeat(column)}{{ ${name} | indent(${column}) }}`,
    when: (name) => [`{% if ${name} %}`, '{% endif %}'],
  },
  go: {
    value: (name) => `{{ .${name} }}`,
    lines: (name, column) => `{{ .${name} | indent ${column} }}`,
    when: (name) => [`{{- if .${name} }}`, '{{- end }}'],
  },
  helm: {
    value: (name) => `{{ .Values.${name} }}`,
    lines: (name, column) => `  {{- .Values.${name} | nindent ${column} }}`,
    when: (name) => [`  {{- if .Values.${name} }}`, '  {{- end }}'],
  },
  envsubst: {
    value: (name) => `\${${name}}`,
    lines: (name, column) => `${' '.repeat(column)}\${${name}}`,
    when: () => [],
  },
}

/** Each way to set the two conditions. */
export const CONDITIONS = [false, true].flatMap((a) => [false, true].map((b) => ({ a, b })))

const TAG = /\s*\{\{-([^}]*)\}\}|\{\{([^}]*)\}\}|\$\{(\w+)\}|\{%([^%]*)%\}\n?/g

/** Renders the tags of `STYLES` as their engines do, Jinja with Ansible's `trim_blocks`. */
export function render(template: string, variables) {
  const shown: boolean[] = []
  let output = ''
  let copied = 0
  const write = (text) => (output += shown.every(Boolean) ? text : '')
  for (const match of template.matchAll(TAG)) {
    write(template.slice(copied, match.index))
    copied = match.index + match[0].length
    const body = match
      .slice(1)
      .find(Boolean)!
      .replace(/\.(?:Values\.)?/, '')
    const [word, filter, width] = body.match(/\w+/g)!
    if (word === 'if') shown.push(variables[filter])
    else if (word.startsWith('end')) shown.pop()
    else if (!filter) write(variables[word])
    else {
      const lines = variables[word].replace(/^/gm, ' '.repeat(Number(width)))
      write(filter === 'nindent' ? `\n${lines}` : body.includes('(') ? lines.trimStart() : lines)
    }
  }
  if (shown.length) throw new Error('A condition is not closed')
  return output + template.slice(copied)
}
