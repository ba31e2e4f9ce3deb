// Checks each package's public API against its committed report. With --write, it updates the reports.
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";

const isWriting = process.argv.includes("--write");
const quiet = { logLevel: "none" };

for (const name of readdirSync("packages")) {
  const projectFolder = resolve("packages", name);
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve(projectFolder, "package.json"),
    configObject: {
      projectFolder,
      mainEntryPointFilePath: "<projectFolder>/dist/index.d.ts",
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: "ES2022", module: "NodeNext", types: [], skipLibCheck: true },
          files: ["dist/index.d.ts"],
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: name,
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
  if (errorCount === 0 && (isWriting || !apiReportChanged)) continue;
  console.error(
    `The API of @grid/${name} differs from api/${name}.api.md. If that is meant, run: npm run api -- --write`,
  );
  process.exitCode = 1;
}
