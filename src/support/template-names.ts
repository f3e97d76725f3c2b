/** What a template's name has beyond that of the file which it gives. */
export const TEMPLATE_SUFFIX = /\.(?:j2|jinja2?|tpl|tftpl|tmpl|template)$/

/** The name of the file that a template gives. Any other name stays as it is. */
export function renderedName(name: string): string {
  return name.replace(TEMPLATE_SUFFIX, '')
}

export function isNamedAsJinja(path: string): boolean {
  return /\.(?:j2|jinja2?)$/.test(path)
}

export function isNamedAsTemplate(path: string): boolean {
  return TEMPLATE_SUFFIX.test(path) || /(?:^|\/)templates\//.test(path)
}
