/** A CI runner obeys `##[command]` anywhere in a line, and `::command` at its start. */
export function withoutCommands(text: string): string {
  return text.replaceAll('##[', '##\\[').replace(/^([^\S\n]*)::/gm, '$1\\::')
}
