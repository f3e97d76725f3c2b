// Updates the tables of keys and features for one release: npm run facts:installer -- 4.22 ../installer
import { formatRelease } from '../src/formats/release.ts'
import { INSTALLER_RELEASES } from '../src/model/releases.ts'
import { readFeatures } from './installer/features.ts'
import { readKeys } from './installer/keys.ts'
import { updateTable } from './installer/table.ts'

const [name, checkout] = process.argv.slice(2)
const release = INSTALLER_RELEASES.find((each) => formatRelease(each) === name)
if (!release || !checkout) {
  throw new Error(
    'Give a release that src/model/releases.ts lists, and a checkout of openshift/installer at that release',
  )
}

const keys = readKeys(checkout)
updateTable(new URL('../src/families/install/facts/keys.json', import.meta.url), release, keys)
updateTable(new URL('../src/model/facts/features.json', import.meta.url), release, readFeatures(checkout, keys))
