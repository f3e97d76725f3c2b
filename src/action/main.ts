import { setFlagsFromString } from 'node:v8'
import { tuneForReading } from '../support/tuning.ts'
import { run } from './run.ts'

// Otherwise V8 spends a third of the run optimising the HTTP client's WebAssembly, for a handful of requests.
setFlagsFromString('--liftoff-only')

void run(tuneForReading)
