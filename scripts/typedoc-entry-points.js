// A plug-in for TypeDoc, which makes a module of every entry in a package's `exports`, and leaves the main one nameless.
import { Converter, ReflectionKind } from "typedoc";

/** Drops `./internal`, and puts the main entry point's exports on the page of the package. */
export function load({ converter }) {
  converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.getChildrenByKind(ReflectionKind.Module)) {
      if (module.name === "internal") project.removeReflection(module);
      if (module.name === "") project.mergeReflections(module, project);
    }
  });
}
