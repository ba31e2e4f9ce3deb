/** The versions of the packages in the bundle, which the build fills in. */
declare const VERSIONS: Readonly<Record<"cli" | "search" | "puzzle" | "testkit", string>>;
