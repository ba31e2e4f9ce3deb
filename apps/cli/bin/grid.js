#!/usr/bin/env node
// This file is committed so that npm can link the command before the first build.
import "../dist/main.js";
