/** A marker, a brace or a key, but not `host:22`. */
const YAML_OPENING = /^(?:---|%YAML|\{|["']?[\w./-]+["']? *:(?!\d+(?:\s|$)))/
/** A heading, a host with its variables, or a variable. */
const INI_OPENING = /^\[|^\S+(?:\s+\S+=\S*)*\s*$|^\w+ *=/

/** The first line that is no comment. It tells our files from playbooks and notes that quote them. */
export function openingOf(masked: string): string {
  return /^[ \t]*([^\s#;].{0,500})/m.exec(masked)?.[1] ?? ''
}

/** A merge conflict can stand before a file's real first line. */
function hasConflict(masked: string): boolean {
  return /^<{7} /m.test(masked)
}

export function opensAsYaml(masked: string): boolean {
  return YAML_OPENING.test(openingOf(masked)) || hasConflict(masked)
}

export function opensAsIni(masked: string): boolean {
  return INI_OPENING.test(openingOf(masked)) || hasConflict(masked)
}

export function hasShebang(text: string): boolean {
  return /^#! ?\//.test(text)
}

/** A script that writes one of our files is none itself. */
export function isScript(text: string): boolean {
  return hasShebang(text) || /^ ?(?:cat|tee) .{0,200}<</m.test(text)
}

/** Holds nothing but white space and comments. */
export function isBlank(text: string): boolean {
  return !/^[ \t]*(?!---[ \t\r]*$)[^\s#]/m.test(text)
}
