import { setFlagsFromString } from 'node:v8'
import { calmOptimiser, tuneForReading } from '../support/tuning.ts'
import { run } from './run.ts'

// Otherwise V8 spends a third of the run optimising the HTTP client's WebAssembly, for a handful of requests.
setFlagsFromString('--liftoff-only')
// A change is judged before, after and with its fixes, which is enough to wake the optimiser even for one small file.
calmOptimiser()

void run(tuneForReading)
