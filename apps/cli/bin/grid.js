#!/usr/bin/env node
// This file is committed so that npm can link the command before the first build.
// It is CommonJS, since Node's loader of ES modules would add a third to the time of a small solve.
require("../dist/main.js");
