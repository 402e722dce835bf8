#!/usr/bin/env node
// Built by `npm run bundle`. Edit the TypeScript sources, not this file.
