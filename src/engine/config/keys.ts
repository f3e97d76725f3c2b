import { METHODS } from '../../model/target.ts'
import { RULE_LEVELS, SELECTORS } from './config.ts'
import { choiceOf, levelsBy, listOf, mapOf, RELEASES, required, setting, TEXTS, type ValuesOf } from './shapes.ts'

// The shape of `.shiftlint.yml`. Each row gives the reader, the type and the editor schema of one setting.

const SECTION = {
  release: setting(RELEASES, 'The release to judge for. List a 3.x and a later one to cover both kinds of file.'),
  method: setting(choiceOf(METHODS), 'The install method to judge for.'),
  rules: setting(levelsBy(SELECTORS, RULE_LEVELS), 'A severity or off, by rule id or by area/*.'),
}

const OVERRIDE = { paths: required(TEXTS, 'Files and folders, as globs.'), ...SECTION }

const TEMPLATE = {
  paths: required(TEXTS, 'Templates, as globs.'),
  vars: required(TEXTS, 'Files of variables or Helm values, from the top of the repository. The last one wins.'),
}

const TOP = {
  ...SECTION,
  ignore: setting(TEXTS, 'Files and folders to leave alone, as globs from the top of the repository.'),
  variables: setting(TEXTS, "The team's own inventory variables, as globs."),
  templates: setting(
    listOf(mapOf(TEMPLATE, 'An entry of `templates`')),
    'The variables of templates, where they cannot be found. Each entry is one cluster.',
  ),
  hubs: setting(listOf(TEXTS), 'For each hub, the clusters that are applied to it, as globs.'),
  overrides: setting(listOf(mapOf(OVERRIDE, 'An override')), 'Settings for some paths. Later entries win.'),
}

export const CONFIG_SHAPE = mapOf(TOP, 'The file')

export type SectionValues = ValuesOf<typeof SECTION>
export type ConfigValues = ValuesOf<typeof TOP>
