// Checks each public entry point against its committed report. With --write, it updates the reports.
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { libraries } from "./entry-points.js";

const isWriting = process.argv.includes("--write");
const quiet = { logLevel: "none" };

/** Whether the report is true of the entry point, once it has been written if that was asked for. */
function isReported(projectFolder, types, reportFileName) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: resolve(projectFolder, types),
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: "ES2022", module: "NodeNext", types: [], skipLibCheck: true },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName,
        reportFolder: resolve("api"),
        reportTempFolder: resolve("node_modules/.cache/api"),
      },
      messages: { extractorMessageReporting: { default: quiet }, tsdocMessageReporting: { default: quiet } },
    },
  });
  const messageCallback = (message) => {
    message.handled = message.logLevel !== "error";
  };
  const { apiReportChanged, errorCount } = Extractor.invoke(config, {
    localBuild: isWriting,
    messageCallback,
  });
  return errorCount === 0 && (isWriting || !apiReportChanged);
}

for (const { folder, entryPoints } of libraries) {
  for (const { specifier, types } of entryPoints) {
    const report = specifier.split("/").slice(1).join("-");
    if (isReported(resolve(folder), types, report)) continue;
    console.error(
      `The API of ${specifier} differs from api/${report}.api.md. If that is meant, run: npm run api -- --write`,
    );
    process.exitCode = 1;
  }
}
